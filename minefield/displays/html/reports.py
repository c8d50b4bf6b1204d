"""Reports, problems and output as HTML."""

from collections.abc import Iterable

from minefield.course.boards import Board, Cell
from minefield.course.checks.report import NOTHING, Panel, Proof, Report
from minefield.displays.html import speech
from minefield.displays.html.markup import Html, filled, join, sentence, tag
from minefield.displays.html.picture import still
from minefield.explaining.problems import Problem
from minefield.words import tr


def report_html(report: Report, help_: Html | None = None) -> Html:
    """``help_`` takes the place of the report's own causes and advice."""
    parts: list[Html | None] = []
    if finding := report.finding:
        doing = filled(
            tr("The check called {call}"), call=tag("code", "", finding.doing)
        )
        parts += [
            tag("p", "", doing if finding.is_call else finding.doing),
            panels_html(finding.given),
            panels_html(finding.compared),
        ]
        marks = [panel.board and panel.board.marked for panel in finding.compared]
        if len(marks) > 1 and any(marks):
            parts.append(
                tag("p", "report-key", tr("The cells that differ have a red ring."))
            )
        if finding.observation:
            parts.append(tag("p", "", sentence(finding.observation)))
    return tag(
        "div",
        "report report-passed" if report.passed else "report report-failed",
        # Translators: the verdict of a check.
        tag("p", "report-verdict", tr("Passed") if report.passed else tr("Not yet")),
        *parts,
        problem_html(report.problem),
        tag("div", "report-help", help_html(report) if help_ is None else help_),
        printed_html(report.printed, tr("Your code printed")),
    )


def help_html(report: Report, may_borrow: bool = False) -> Html:
    """Return each line that is to blame, the advice, and the fix as a folded hint.

    Without ``may_borrow``, a fix that holds a piece of the model answer is left out.
    """
    causes = [
        tag(
            "div",
            "cause",
            tag(
                "p",
                "problem-place",
                tr("Look at line {number}:", number=cause.line)
                if cause.line
                # Translators: a cell of a notebook.
                else tr("In another cell:"),
                " ",
                tag("code", "", cause.code),
            ),
            tag("p", "", sentence(cause.words)),
        )
        for cause in report.causes
    ]
    proof = report.proof
    return join(
        *causes,
        tag("p", "report-advice", sentence(report.advice)) if report.advice else None,
        _fix_html(proof) if proof and (may_borrow or not proof.is_borrowed) else None,
    )


def _fix_html(proof: Proof) -> Html | None:
    if "pass" in proof.after.split()[1:] or proof.after.lstrip().startswith("pass\n"):
        return None  # It leaves an empty block, which is no example to follow.
    if not proof.after.strip() or proof.after.strip() == "pass":
        shown = printed_html(proof.before, tr("Take this out"))
    else:
        shown = join(
            printed_html(proof.before, tr("You wrote")),
            printed_html(proof.after, tr("This passes every check")),
        )
    return tag(
        "details", "fix", tag("summary", "", tr("Hint: show me the change")), shown
    )


def problem_html(problem: Problem | None) -> Html:
    if problem is None:
        return Html("")
    place = tag(
        "p", "problem-place", problem.place, ": ", tag("code", "", problem.code)
    )
    return tag(
        "div",
        "problem",
        place if problem.place else None,
        tag("p", "", sentence(problem.words)),
        tag("p", "problem-real", problem.real, translate="no")
        if problem.real
        else None,
    )


def printed_html(text: str, label: str = "") -> Html:
    if not text:
        return Html("")
    return join(
        tag("p", "panel-label", label) if label else None,
        tag("pre", "printed", text.rstrip("\n"), tabindex=0),
    )


def panels_html(panels: Iterable[Panel]) -> Html:
    written = [panel_html(panel) for panel in panels]
    return tag("div", "panels", *written) if written else Html("")


def talk_html(talk: tuple[str, ...]) -> Html:
    """Return a conversation, whose every second piece was typed."""
    if not any(talk):
        return tag("pre", "printed quiet", NOTHING)
    turns = (
        join(tag("kbd", "typed", t), "\n") if n % 2 else t for n, t in enumerate(talk)
    )
    return tag("pre", "printed talk", *turns, tabindex=0)


def panel_html(panel: Panel) -> Html:
    is_text = bool(panel.talk or panel.words)
    return tag(
        "div",
        "panel" + " panel-screen" * bool(panel.frame) + " panel-text" * is_text,
        tag("p", "panel-label", panel.label),
        _board(panel.board) if panel.board else None,
        still(panel.frame, crop=True) if panel.frame else None,
        tag("code", "", panel.value) if panel.value else None,
        talk_html(panel.talk) if panel.talk else None,
        tag("p", "", sentence(panel.words)) if panel.words else None,
    )


def _listed(cells: Iterable[Cell]) -> str:
    return ", ".join(map(str, sorted(cells)))


def _board(board: Board) -> Html:
    height, width = len(board.symbols), len(board.symbols[0])
    lands = {
        (row, col): (row % height, col % width)
        for row, col in board.outside
        if -height <= row < height and -width <= col < width
    }

    def tile(cell: Cell, symbol: str) -> Html:
        states = {
            "chosen": cell in board.chosen,
            "marked": cell in board.marked,
            "landed": cell in lands.values(),
            "mine": symbol == "*",
        }
        classes = " ".join(f"board-{name}" for name, holds in states.items() if holds)
        return tag("span", classes, symbol)

    rows = (
        tag("div", "", *(tile((r, c), s) for c, s in enumerate(row)), translate="no")
        for r, row in enumerate(board.symbols)
    )
    # Translators: this and the next two describe a board to a screen reader.
    spoken = [tr("Rows: {rows}", rows="; ".join(map(speech.symbols, board.symbols)))]
    if board.chosen:
        spoken.append(tr("Filled in: {cells}", cells=_listed(board.chosen)))
    if board.marked:
        spoken.append(tr("Ringed: {cells}", cells=_listed(board.marked)))
    notes = []
    if lands:
        cell, landing = next(iter(lands.items()))
        notes.append(
            tr(
                "Dashed: negative indexes wrap, so {cell} lands on {landing}.",
                cell=cell,
                landing=landing,
            )
        )
    if beyond := [str(cell) for cell in board.outside if cell not in lands]:
        notes.append(tr("Off the grid: {cells}.", cells=", ".join(beyond)))
    return join(
        tag("div", "board", *rows, role="img", aria_label=". ".join(spoken)),
        tag("p", "board-note", " ".join(notes)) if notes else None,
    )
