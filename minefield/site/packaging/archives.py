"""Zips and bytecode for the browser. The same files always give the same bytes."""

import importlib.util
import io
import marshal
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from functools import cache

INSIDE = "files.zip"
_UNCHECKED_HASH = (1).to_bytes(4, "little")
# Python drops the columns of any code that it reads, if it was started without them.
_REWRITE = """
import marshal, sys
files = marshal.load(sys.stdin.buffer)
again = {n: d[:16] + marshal.dumps(marshal.loads(d[16:])) for n, d in files.items()}
marshal.dump(again, sys.stdout.buffer)
"""


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def solid(files: Mapping[str, bytes]) -> bytes:
    """Return a zip of a plain zip, which js/python/archive.js opens.

    Compressed together, small files take a fifth less, and a browser can inflate them
    by itself. A host would not gzip a plain zip, and a filter may block another type.
    """
    return zipped({INSIDE: zipped(files, zipfile.ZIP_STORED)})


def files_in(data: bytes) -> dict[str, bytes]:
    """Open a zip, or one that is solid."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return files_in(files[INSIDE]) if list(files) == [INSIDE] else files


@cache
def bytecode(name: str, source: bytes) -> bytes:
    return (
        importlib.util.MAGIC_NUMBER
        + _UNCHECKED_HASH
        + importlib.util.source_hash(source)
        + marshal.dumps(compile(source, name, "exec", dont_inherit=True))
    )


def without_columns(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Keep only the line of each instruction: its columns are a quarter of the size.

    A page points into a line only in the learner's code, which it compiles itself.
    """
    compiled = {name: data for name, data in files.items() if name.endswith(".pyc")}
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-X", "no_debug_ranges", "-c", _REWRITE],
        input=marshal.dumps(compiled),
        stdout=subprocess.PIPE,
        check=True,
    )
    return {**files, **marshal.loads(done.stdout)}
