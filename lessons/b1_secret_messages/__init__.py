"""Build 1: a machine that writes secret messages, and cracks them."""
