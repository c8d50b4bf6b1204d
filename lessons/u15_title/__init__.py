"""A title screen, with three levels."""
