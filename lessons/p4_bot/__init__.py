"""Write a strategy, watch it play, and race it against the coach."""
