"""Prove the cause of a failure, by finding a small edit that makes every test pass."""
