"""The complete game, with a rating and best times."""
