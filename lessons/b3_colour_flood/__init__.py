"""Build 3: a colour puzzle, with two classes written from nothing."""
