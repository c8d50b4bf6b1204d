"""Run anyone's code within limits of time, depth and printing."""
