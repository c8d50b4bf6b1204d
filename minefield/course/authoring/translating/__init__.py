"""Put a page into another language, passage by passage, from its catalogue."""
