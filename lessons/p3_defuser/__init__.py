"""Defuse the mines in rounds, where a bolder round scores more."""
