"""Printing and variables."""
