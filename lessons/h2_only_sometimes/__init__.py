"""Two whole games, each with a bug that depends on what happened before."""
