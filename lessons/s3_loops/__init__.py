"""Repeating with for and while."""
