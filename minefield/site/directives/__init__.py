"""The directives of docs/writing-a-unit.md."""
