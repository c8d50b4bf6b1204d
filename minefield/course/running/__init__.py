"""Run a learner's code safely, and say in plain words what went wrong."""
