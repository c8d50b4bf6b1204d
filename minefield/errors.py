"""The one error that a user is meant to read."""


class MinefieldError(Exception):
    """Something that the user can mend. Its message is one plain line."""
