"""The arcade's languages, through gettext."""

import gettext
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from minefield.engine.refusal import Refusal

LOCALE = Path(__file__).parent / "locale"
ENGLISH = "en"


def N_(text: str) -> str:  # noqa: N802
    """Mark text for translation, which happens when it is shown."""
    return text


LABELS = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "beginner": N_("Beginner"),
    "intermediate": N_("Intermediate"),
    "expert": N_("Expert"),
    "standard": N_("Standard"),
    "custom": N_("Custom"),
    "board": N_("Own board"),
    "width": N_("Width"),
    "height": N_("Height"),
    "mines": N_("Mines"),
    "cascade": N_("Cascade"),
    "cascade_off": N_("no cascade"),
    "timed": N_("Against the clock"),
    "timed_off": N_("untimed"),
    "queries": N_("Query marks"),
    "no_guess": N_("No guessing"),
    "mode": N_("Defuser"),
    "show": N_("Show: acts at once"),
    "scan": N_("Scan: flag, then scan"),
    "start_on_zero": N_("Start on a zero"),
    "decrement": N_("Defusing lowers the numbers"),
    "fast_scan": N_("Fast scan"),
    "ctrl_flags": N_("Ctrl by itself sets a flag"),
    "cell_size": N_("Cell size"),
    "large": N_("Large"),
    "small": N_("Small"),
    "cascade_in_window": N_("Cascade only in the window"),
    "idle": N_("Idle time in seconds"),
    "sound": N_("Sound"),
    "music": N_("Music"),
    "tiles": N_("Tile set"),
    "sounds": N_("Sound set"),
    "language": N_("Language"),
    "auto": N_("Automatic"),
    "on": N_("On"),
    "off": N_("Off"),
}


class Words:
    """Translates into one language: `_("Moves: {n}", n=3)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.translation(
            "arcade", LOCALE, [language], fallback=True
        )

    def __call__(self, text: str, /, **values: object) -> str:
        translated = self._catalogue.gettext(text) if text else ""
        return translated.format(**values) if values else translated

    def label(self, name: str) -> str:
        """What the player calls a level, an option or a choice."""
        return self(LABELS[name]) if name in LABELS else name

    def explain(self, refusal: Refusal) -> str:
        values = {
            name: self.explain(value) if isinstance(value, Refusal) else value
            for name, value in refusal.values.items()
        }
        return self(refusal.sentence, **values)


@cache
def words_in(language: str) -> Words:
    return Words(language)


@cache
def languages() -> dict[str, str]:
    """Each language that has a catalogue, with its name in that language."""
    codes = sorted(path.parts[-3] for path in LOCALE.glob("*/*/arcade.mo"))
    # Translators: put the name of your own language here.
    return {code: words_in(code)(N_("English")) for code in [ENGLISH, *codes]}


def best_language(wanted: Sequence[str]) -> str:
    """The first of the system's languages, such as `pt-BR`, that the arcade speaks."""
    for tag in wanted:
        tag = tag.lower().replace("-", "_").partition(".")[0]
        family = tag.partition("_")[0]
        matches = [c for c in languages() if c.partition("_")[0] == family]
        if matches:
            return next((code for code in matches if code.lower() == tag), matches[0])
    return ENGLISH
