"""A cursor that keys and taps can move."""
