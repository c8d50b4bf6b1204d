"""Covers to dig through, and colour."""
