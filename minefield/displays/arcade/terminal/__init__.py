"""The arcade in a terminal, drawn by Textual."""
