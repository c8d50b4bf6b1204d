"""Run answers in another process, which is replaced whenever one of them spoils it."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import IO

import lessons
import minefield
from minefield.errors import MinefieldError
from minefield.marking.answers import Answer
from minefield.marking.outcomes import ENDED, STUCK, UPSET, Outcome, read_outcome
from minefield.words import VARIABLE, language

# Seconds with no sign of life, after which the code is stuck where no tick reaches.
SILENCE = 5
START_UP = 60
LONGEST_REPLY = 1_000_000
# All that the process is told of the teacher's environment: what Python needs to start.
INHERITED = ("SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")

Run = Callable[[Answer], Outcome]


@contextmanager
def running_apart(
    keys: Sequence[bytes] = (), is_thorough: bool = False
) -> Iterator[Run]:
    """Give a function that runs an answer. One that hangs costs only itself.

    The search for the cause of a failure is short, unless ``is_thorough``.
    """
    with ExitStack() as stack:
        ask: Run | None = None

        def run(answer: Answer) -> Outcome:
            nonlocal ask
            ask = ask or stack.enter_context(_process(keys, is_thorough))
            outcome = ask(answer)
            if outcome.spent:
                stack.close()
                ask = None
            return outcome

        yield run


@contextmanager
def _process(keys: Sequence[bytes], is_thorough: bool) -> Iterator[Run]:
    with TemporaryDirectory(prefix="minefield-", ignore_cleanup_errors=True) as scratch:
        files = [Path(scratch, f"{number}.key") for number in range(len(keys))]
        for file, key in zip(files, keys, strict=True):
            file.write_bytes(key)
        effort = "full" if is_thorough else "quick"
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "minefield.marking.child", effort, *files],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=scratch,
            env=_environment(scratch),
            start_new_session=True,
        )
        requests, replies = process.stdin, SimpleQueue[bytes]()
        assert requests is not None
        Thread(target=_listen, args=(process.stdout, replies), daemon=True).start()
        try:
            yield lambda answer: _ask(answer, requests, replies)
        finally:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            with suppress(OSError):
                requests.close()


def _environment(scratch: str) -> dict[str, str]:
    homes = (str(Path(str(p.__file__)).parents[1]) for p in (lessons, minefield))
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), scratch),
        "PYTHONPATH": os.pathsep.join(homes),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        VARIABLE: language(),
    }


def _listen(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    with pipe:
        while line := pipe.readline(LONGEST_REPLY):
            replies.put(line)
    replies.put(b"")


def _ask(answer: Answer, requests: IO[bytes], replies: SimpleQueue[bytes]) -> Outcome:
    with suppress(OSError):
        requests.write(f"{json.dumps(vars(answer))}\n".encode())
        requests.flush()
    has_begun = False
    try:
        while line := replies.get(timeout=SILENCE if has_begun else START_UP):
            message = json.loads(line)
            if isinstance(message, str) and not has_begun:
                raise MinefieldError(message)
            if message is not None:
                return read_outcome(message)
            has_begun = True
        outcome = ENDED
    except Empty:
        outcome = STUCK
    except ValueError:
        outcome = UPSET
    if not has_begun:
        raise MinefieldError(
            f"Python stopped before it could check {answer.task}. "
            f"Try `pytest lessons/{answer.unit}` to see whether that unit is sound."
        )
    return outcome
