"""Two whole games, each with a bug to find."""
