"""Build 2: a word game that keeps its words in a file."""
