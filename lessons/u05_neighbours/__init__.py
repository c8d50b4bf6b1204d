"""Numbers that count the mines around each cell."""
