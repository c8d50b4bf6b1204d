"""Minefield: learn Python by building a Minesweeper game."""
