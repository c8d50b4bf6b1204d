"""The arcade's two displays, the terminal and the Play page, and what they share."""
