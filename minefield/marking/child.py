"""The program that ``process.py`` starts: answers in, outcomes out, a line each.

Its arguments are how hard to look for causes, and then the keys of any sealed tests.
"""

import faulthandler
import json
import os
import sys
from pathlib import Path

# Imported before the snapshot, which would drop it after each answer.
from minefield.course.authoring.translating import tables  # noqa: F401
from minefield.course.checks.repair.search import FULL, QUICK
from minefield.errors import MinefieldError
from minefield.marking.answers import Answer
from minefield.marking.runner import LONGEST_CHECK, Runner
from minefield.marking.unlocking import unlock

MOST_MEMORY = 512 * 1024**2
LARGEST_WRITTEN_FILE = 10_000_000


def main() -> None:
    # The pipes move out of the way, so that no print or input can reach them.
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    _set_limits()

    def send(message: object) -> None:
        replies.write(f"{json.dumps(message)}\n".encode())

    def pulse() -> None:
        replies.write(b"null\n")

    for key in sys.argv[2:]:
        unlock(Path(key).read_bytes(), key)
    runner = Runner(pulse, FULL if sys.argv[1] == "full" else QUICK)
    for line in requests:
        # If the marker is killed, nobody else is left to end a stuck answer.
        faulthandler.dump_traceback_later(4 * LONGEST_CHECK, exit=True, file=nowhere)
        try:
            send(vars(runner.run(Answer(**json.loads(line)))))
        except MinefieldError as error:
            send(str(error))
        faulthandler.cancel_dump_traceback_later()


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_FSIZE: LARGEST_WRITTEN_FILE, resource.RLIMIT_CORE: 0}
        if sys.platform == "linux":
            limits[resource.RLIMIT_AS] = MOST_MEMORY
        for kind, limit in limits.items():
            _, most = resource.getrlimit(kind)
            if most == resource.RLIM_INFINITY or most > limit:
                resource.setrlimit(kind, (limit, limit))


if __name__ == "__main__":
    main()
