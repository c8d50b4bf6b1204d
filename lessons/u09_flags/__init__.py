"""Flags that mark the mines."""
