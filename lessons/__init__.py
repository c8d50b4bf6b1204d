"""The units of the course, one folder each."""
