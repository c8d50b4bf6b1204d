"""A limit on work, counted in steps so that no clock is needed."""

from .errors import WorkLimitError

WORK_LIMIT = 10_000_000


class Work:
    """The steps that one question may still take."""

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self.limit = limit
        self.left = limit

    def spend(self, steps: int) -> None:
        """Pay for some steps, before they are taken."""
        self.left -= steps
        if self.left < 0:
            raise WorkLimitError(
                "this position is too tangled to work out exactly: "
                f"it needs more than the limit of {self.limit:,} steps"
            )
