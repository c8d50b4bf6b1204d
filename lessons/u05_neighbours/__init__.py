"""Numbers that count the mines next door."""
