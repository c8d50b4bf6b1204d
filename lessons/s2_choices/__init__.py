"""Asking with input, and choosing with if."""
