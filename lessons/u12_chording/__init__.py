"""Chords, which dig around a number in one go."""
