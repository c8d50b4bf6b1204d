"""Functions, and what they return."""
