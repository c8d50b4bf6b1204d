"""Serve the site on loopback, and build it again when a source is saved."""

import errno
import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from minefield.errors import MinefieldError
from minefield.site.publishing.build import LESSONS, ROOT, build
from minefield.site.publishing.hosting import Compressing, Server

HOST = "127.0.0.1"
OURS = "/.minefield/"
POLL = 0.3


class Reloading(Compressing):
    """Adds reload.js to our pages, but not to a notebook: it would lose its kernel."""

    build = ""

    def do_GET(self) -> None:  # noqa: N802
        address = urlsplit(self.path).path
        page = Path(self.translate_path(address), "index.html" * address.endswith("/"))
        if address == f"{OURS}build":
            self._send("text/plain", self.build.encode())
        elif address == f"{OURS}reload.js":
            self._send(
                "text/javascript", Path(__file__).with_name("reload.js").read_bytes()
            )
        elif self._is_for_reading(page) and "/lite/" not in address:
            script = f'<script type="module" src="{OURS}reload.js?build={self.build}">'
            html = page.read_bytes().replace(
                b"</head>", f"{script}</script></head>".encode()
            )
            self._send("text/html; charset=utf-8", html)
        else:
            super().do_GET()

    def _is_for_reading(self, page: Path) -> bool:
        """An offline copy checks each file's hash, so it must get the page as it is."""
        is_for_a_copy = "Minefield-Fresh" in self.headers
        return page.suffix == ".html" and page.is_file() and not is_for_a_copy

    def _send(self, kind: str, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def serve(out: Path, port: int, languages: list[str] | None = None) -> NoReturn:
    # The port is claimed first, so that a clash is not found after a long build.
    with _open_server(out, port) as server:
        seen = _sources()
        build(out, languages)
        Reloading.build = str(time.time_ns())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://{HOST}:{server.server_port}/"
        print(f"The course is at {address} (Ctrl+C stops it)", flush=True)
        while True:
            time.sleep(POLL)
            if (now := _sources()) != seen:
                seen = now
                _build_again(out, languages or [])


def _open_server(folder: Path, port: int) -> Server:
    try:
        return Server((HOST, port), partial(Reloading, directory=str(folder)))
    except (OSError, OverflowError) as error:
        in_use = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is in use" if in_use else "cannot be used"
        raise MinefieldError(
            f"port {port} {cause}. Choose another with --port."
        ) from error


def _build_again(out: Path, languages: list[str]) -> None:
    # In a new process, because this one has imported the old code.
    command = [sys.executable, "-m", "minefield", "build", "--out", str(out)]
    command += [f"--language={code}" for code in languages]
    if subprocess.run(command, check=False).returncode == 0:
        Reloading.build = str(time.time_ns())
    else:
        print("Still serving the last good build. Save again to retry.", flush=True)


def _sources() -> dict[Path, float]:
    paths = [ROOT / "conf.py", ROOT / "index.md"]
    for folder in (ROOT / "docs", LESSONS, Path(__file__).parents[2]):
        paths += folder.rglob("[!.]*.*")
    times = {}
    for path in paths:
        try:
            if "__pycache__" not in path.parts and not path.name.endswith("~"):
                times[path] = path.stat().st_mtime
        except OSError:
            continue  # An editor is in the middle of replacing it.
    return times
