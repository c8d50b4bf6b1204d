"""The error for a value that cannot be used."""


class Refusal(ValueError):  # noqa: N818
    """Keeps its sentence apart from its values, so that it can be translated."""

    def __init__(self, sentence: str, /, **values: object) -> None:
        super().__init__(sentence.format(**values))
        self.sentence = sentence
        self.values = values

    def __reduce__(self) -> tuple[type[ValueError], tuple[str]]:
        return ValueError, (str(self),)


def quoted(value: object) -> str:
    """Someone's value, short enough and plain enough to put in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
