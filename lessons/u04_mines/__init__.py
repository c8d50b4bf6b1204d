"""Mines, laid at random."""
