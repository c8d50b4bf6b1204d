"""One run of a whole program: what was typed, and what it showed in reply."""

import ast
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from types import CodeType
from typing import Any, NoReturn, Self

from minefield.course.boards import brief
from minefield.course.checks.call import Print, frame_of
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.report import Finding, Panel
from minefield.course.checks.wording import first_missing, mentions, words_of
from minefield.running import guard
from minefield.running.console import Printed, console
from minefield.running.dialogue import Dialogue, Script, Turn
from minefield.running.folder import Folder
from minefield.screen.machine import Machine
from minefield.screen.session import Guard
from minefield.words import tr, trn

# It yields each answer, and is sent what the program showed in reply.
Player = Callable[[], Generator[object, str, object]]
MOST_ANSWERS = 200
LISTED_ANSWERS = 8
MOST_LINES = 40


class _Names(dict[str, Any]):
    """A program's variables, where some get another value when they are first set."""

    def __init__(self, starts: Mapping[str, object]) -> None:
        super().__init__()
        self._starts = dict(starts)

    def __setitem__(self, name: str, value: Any) -> None:
        super().__setitem__(name, self._starts.pop(name, value))


class Talk(Evidence):
    """``replies[n]`` is all that was shown after answer n, with the next prompt."""

    def __init__(
        self,
        files: Mapping[str, str],
        then: str = "",
        starts: Mapping[str, object] | None = None,
    ) -> None:
        self.typed: list[str] = []
        self.replies: list[str] = []
        self.given_files = dict(files)
        self.files = dict(files)
        self.then = then
        self.starts = dict(starts or {})
        self.value: Any = None
        # What a test wanted and did not find, for choosing advice.
        self.expected: object = None
        self.missing: object = None
        self.is_waiting = False
        self.machine = Machine(display=lambda app: None)
        self.frame = self.machine.frame
        # Runs the model answer in the same way, to show beside a failure.
        self.model: Callable[[], Talk] | None = None
        self._printed: list[str] = []
        self._unused: list[str] = []
        self._looked_at: Callable[[Talk], Panel] = Talk.transcript

    def hold(
        self, code: CodeType, typed: Sequence[object], watch: Guard = nullcontext
    ) -> Self:
        """Run a program until it ends, or asks for more than there is to type."""
        printed, answers = Printed(), self._answers(typed)
        has_files = self.may_open_files or "open" in self.then
        folder = Folder(self.files) if has_files else None

        def hear(text: str, prompt: str = "") -> None:
            self._printed.append(text)
            self.replies.append(text + prompt)

        def answer(turns: list[Turn]) -> str | None:
            hear(turns[-1].printed, turns[-1].prompt)
            if (text := next(answers, None)) is not None:
                self.typed.append(text)
            return text

        def files() -> dict[str, str]:
            return folder.read() if folder else self.files

        def set_aside(stack: ExitStack) -> None:
            self.is_waiting, self.files = True, files()
            stack.enter_context(Machine(display=lambda app: None).plugged_in())

        script = Script(seed=None, wait_for=answer, is_seen=False)
        dialogue = Dialogue(script, printed, lambda: None, set_aside)
        names: dict[str, Any] = _Names(self.starts) if self.starts else {}
        names["__name__"] = "__main__"
        with folder.entered() if folder else nullcontext(), self.machine.plugged_in():
            self._attempt(lambda: exec(code, names), dialogue.held(), watch)
            if self.then and not self.error:
                self._attempt(lambda: self._carry_on(names), console(printed), watch)
        if not self.is_waiting:
            hear(printed.getvalue())
            self.files = files()
            self._unused = [str(a) for a in typed[len(self.typed) :] if not callable(a)]
        if folder:
            folder.remove()
        return self

    def says(self, *phrases: object, after: int | None = None) -> Self:
        """Require these words in order, in all replies or the one after an answer."""
        missing = first_missing(self._heard(after), phrases)
        if missing is not None:
            self.missing = phrases[missing]
            said = [self._should_say(phrases[missing], after)]
            if missing:
                said.append(
                    tr("That must come after `{words}`.", words=phrases[missing - 1])
                )
            self._fail(" ".join(said))
        return self

    def never_says(self, *phrases: object, after: int | None = None) -> Self:
        for phrase in phrases:
            if mentions(self._heard(after), phrase):
                self._fail(self._should_not_say(phrase, after))
        return self

    def prints(self, *lines: str) -> Self:
        """Require exactly these printed lines. Prompts are not among them."""
        wanted = [line.rstrip() for line in lines]
        self._require_no_error()
        if self.lines != wanted:
            self._fail(
                "",
                Panel(tr("It printed"), talk=("\n".join(self.lines),)),
                Panel(tr("It should print"), talk=("\n".join(wanted),)),
            )
        return self

    def ends(self) -> Self:
        self._require_all_asked()
        return self.require(
            not self.is_waiting, tr("The program should end here, but it asks again.")
        )

    def waits(self) -> Self:
        self._require_all_asked()
        return self.require(
            self.is_waiting, tr("The program should ask again here, but it has ended.")
        )

    def shows(self, *phrases: object) -> Self:
        """Require these words on the screen, in order."""
        self._require_no_error()
        missing = first_missing("\n".join(self.frame.lines()), phrases)
        if missing is not None:
            self._looked_at = Talk.screen
            self._fail(tr("The screen should show `{words}`.", words=phrases[missing]))
        return self

    def draws(self, *prints: Print) -> Self:
        self._require_no_error()
        self._require_frame(self.frame, frame_of(prints))
        return self

    def writes(self, name: str, *phrases: object) -> Self:
        """Require that a file holds these words afterwards, in order."""
        self._require_no_error()
        if name not in self.files:
            self._fail(tr("The program should make a file named `{name}`.", name=name))
        missing = first_missing(self.files[name], phrases)
        if missing is not None:
            self._looked_at = lambda talk: Panel("", talk=(talk.files.get(name, ""),))
            self._fail(
                tr(
                    "This is `{name}` afterwards. It needs `{words}`.",
                    name=name,
                    words=phrases[missing],
                )
            )
        return self

    def gives(self, expected: object) -> Self:
        """Require the value of the last line of ``then``."""
        self.expected = expected
        return self.require(
            self.value == expected,
            tr(
                "The last line gave `{value}`. It should give `{expected}`.",
                value=brief(self.value),
                expected=brief(expected),
            ),
        )

    @property
    def has_ended(self) -> bool:
        """Whether it finished, with or without using every answer."""
        return not (self.is_waiting or self.error)

    @property
    def lines(self) -> list[str]:
        text = "".join(self._printed).strip("\n")
        return [line.rstrip() for line in text.splitlines()]

    @property
    def label(self) -> str:
        if not self.typed:
            return tr("A run")
        # Translators: the name of one run of a program, in a list of them.
        return tr("Typing {answers}", answers=self._listed())

    @property
    def outcome(self) -> object:
        if self.error:
            return type(self.error)
        said = [words_of(text) or text.split() for text in self._printed]
        drawn = self.frame.visible() if self.frame.calls else None
        return said, self.is_waiting, drawn, self.files, brief(self.value)

    def transcript(self) -> Panel:
        pairs = zip(self.replies, [*self.typed, ""], strict=False)
        return Panel("", talk=tuple(_cut(t) for pair in pairs for t in pair)[:-1])

    def screen(self) -> Panel:
        return Panel("", frame=self.frame)

    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding:
        doing = tr("The check ran your program.")
        if self.typed:
            doing = tr(
                "The check ran your program, and typed {answers}.",
                answers=self._listed(),
            )
        given = [
            Panel(tr("The file {name}, before the run", name=name), talk=(text,))
            for name, text in self.given_files.items()
        ]
        if self.starts:
            lines = "\n".join(f"{name} = {new!r}" for name, new in self.starts.items())
            given.append(Panel(tr("It changed these starting values"), talk=(lines,)))
        if self.then:
            given.append(Panel(tr("Then it ran these lines"), talk=(self.then,)))
        return Finding(doing, False, given, [*compared] or self._both(), observation)

    def _both(self) -> list[Panel]:
        talks = {tr("Your program"): self}
        if self.model and not self.error:
            talks[tr("One right program")] = self.model()
        views = [self._looked_at]
        if views == [Talk.transcript]:
            views *= any(any(talk.replies) or talk.typed for talk in talks.values())
            views += [Talk.screen] * any(t.frame.calls > 0 for t in talks.values())
        return [
            Panel(label, frame=view(talk).frame, talk=view(talk).talk)
            for view in views
            for label, talk in talks.items()
        ]

    def _answers(self, typed: Sequence[object]) -> Iterator[str]:
        for answer in typed:
            if not callable(answer):
                yield str(answer)
                continue
            player, reply = answer(), None
            try:
                while len(self.typed) < MOST_ANSWERS:
                    yield str(player.send(reply))
                    reply = self.replies[-1]
            except StopIteration:
                continue

    def _attempt(
        self,
        action: Callable[[], object],
        heard: AbstractContextManager[None],
        watch: Guard,
    ) -> None:
        was_waiting = self.is_waiting
        try:
            with guard.patience(), heard, watch():
                action()
        except KeyboardInterrupt:
            raise
        except SystemExit:
            pass
        except BaseException as error:
            # To be stopped for want of an answer is no error.
            if was_waiting or not self.is_waiting:
                self.error = error

    def _carry_on(self, names: dict[str, Any]) -> None:
        *first, last = ast.parse(self.then).body
        is_value = isinstance(last, ast.Expr)
        statements = ast.Module(first if is_value else [*first, last], [])
        exec(compile(statements, "<the check>", "exec"), names)
        if is_value:
            self.value = eval(ast.unparse(last), names)

    def _heard(self, after: int | None) -> str:
        self._require_no_error()
        if after is not None and after > len(self.typed):
            self._ended_early()
        return "\n".join(self.replies) if after is None else self.replies[after]

    def _should_say(self, words: object, after: int | None) -> str:
        if after is None:
            return tr("In this run, the program should say `{words}`.", words=words)
        if not after:
            return tr("At the start, the program should say `{words}`.", words=words)
        if answer := self.typed[after - 1].strip():
            return tr(
                "After answer {number}, `{answer}`, the program should say `{words}`.",
                number=after,
                answer=answer,
                words=words,
            )
        return tr("After Enter alone, the program should say `{words}`.", words=words)

    def _should_not_say(self, words: object, after: int | None) -> str:
        if after is None:
            return tr("In this run, the program should not say `{words}`.", words=words)
        if not after:
            return tr(
                "At the start, the program should not say `{words}`.", words=words
            )
        if answer := self.typed[after - 1].strip():
            return tr(
                "After answer {number}, `{answer}`, "
                "the program should not say `{words}`.",
                number=after,
                answer=answer,
                words=words,
            )
        return tr(
            "After Enter alone, the program should not say `{words}`.", words=words
        )

    def _require_all_asked(self) -> None:
        self._require_no_error()
        if self._unused:
            self._ended_early()

    def _ended_early(self) -> NoReturn:
        if self.typed:
            self._fail(
                tr("The program ended too soon. It should ask for another answer.")
            )
        self._fail(tr("The program ended before it asked for any answer."))

    def _listed(self) -> str:
        # Translators: an empty answer, in a list of what was typed.
        listed, *rest = (a or tr("only Enter") for a in self.typed[:LISTED_ANSWERS])
        for answer in rest:
            # Translators: a list of what was typed, as in "3, then 7, then 12".
            listed = tr("{answers}, then {answer}", answers=listed, answer=answer)
        if len(self.typed) > LISTED_ANSWERS:
            return tr("{answers}, then more", answers=listed)
        return listed


def _cut(text: str) -> str:
    """An endless loop's printing must not bury the advice under it."""
    lines = text.split("\n")
    if len(lines) <= MOST_LINES:
        return text
    kept = MOST_LINES // 4
    gap = trn("... ({n} more line)", "... ({n} more lines)", len(lines) - 2 * kept)
    return "\n".join([*lines[:kept], gap, *lines[-kept:]])
