"""The screen as a picture. The built page and a running game share it."""

from functools import lru_cache

from minefield.displays.html import speech
from minefield.displays.html.markup import Html, tag
from minefield.screen.frame import COLS, PALETTE, ROWS, Frame, Run
from minefield.words import tr


def picture(frame: Frame, crop: bool = False) -> Html:
    """With ``crop``, leave out the empty rows at the bottom."""
    rows = frame.runs()
    while crop and len(rows) > 3 and all(map(_is_blank, rows[-1] + rows[-2])):
        rows.pop()
    words = ". ".join(filter(None, (speech.line(tuple(runs)) for runs in rows)))
    label = (
        tr("The screen shows: {words}", words=words)
        if words
        else tr("The screen shows: nothing")
    )
    return tag(
        "div",
        "screen-picture",
        *(_row(tuple(runs)) for runs in rows),
        role="img",
        translate="no",
        aria_label=label,
        data_rows=ROWS,
        data_cols=COLS,
    )


def still(frame: Frame, crop: bool = False) -> Html:
    """Return the picture in its case."""
    return tag("div", "screen", picture(frame, crop))


def _is_blank(run: Run) -> bool:
    return run.paper == "black" and not run.text.strip()


@lru_cache(maxsize=256)
def _row(runs: tuple[Run, ...]) -> Html:
    return tag("div", "", *map(_run, runs))


@lru_cache(maxsize=512)
def _run(run: Run) -> Html:
    style = f"--n:{len(run.text)}"
    if _is_blank(run):
        return tag("span", "", run.text, style=style)
    style += f";color:{PALETTE[run.ink]}"
    if run.paper == "black":
        return tag("span", "", run.text, style=style)
    style += f";background:{PALETTE[run.paper]}"
    return tag("span", "screen-tile", run.text, style=style)
