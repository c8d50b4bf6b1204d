"""Serve a folder. In the site's zip this is serve.py: ``python serve.py [PORT]``."""

import gzip
import io
import os
import re
import socket
import sys
import threading
from functools import lru_cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

# The rest are compressed already.
COMPRESSIBLE = (
    ".css",
    ".html",
    ".ipynb",
    ".js",
    ".json",
    ".mjs",
    ".svg",
    ".txt",
    ".wasm",
)
# Thirty pupils ask for a file at once, and the first compresses it for them all.
_compressing = threading.Lock()


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        """Say nothing: one page is dozens of requests."""


class Compressing(Handler):
    """Sends gzip to a browser that asks for it."""

    def send_head(self) -> Any:
        path = self.translate_path(self.path)
        if urlsplit(self.path).path.endswith("/"):
            path = os.path.join(path, "index.html")
        if not (path.endswith(COMPRESSIBLE) and self._takes_gzip()):
            return super().send_head()
        try:
            status = os.stat(path)
            changed = self.date_time_string(status.st_mtime)
            if self.headers.get("If-Modified-Since") == changed:
                return super().send_head()
            with _compressing:
                body = _compressed(path, status.st_mtime_ns, status.st_size)
        except (OSError, ValueError):
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Last-Modified", changed)
        self.end_headers()
        return io.BytesIO(body)

    def end_headers(self) -> None:
        self.send_header("Vary", "Accept-Encoding")
        super().end_headers()

    def _takes_gzip(self) -> bool:
        taken = self.headers.get("Accept-Encoding", "").lower().replace(" ", "")
        return bool(re.search(r"(^|,)gzip(?!;q=0(\.0*)?(,|$))", taken))


@lru_cache(maxsize=1000)
def _compressed(path: str, *stamp: int) -> bytes:
    return gzip.compress(Path(path).read_bytes(), 6)


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def server_bind(self) -> None:
        if sys.platform == "win32":
            # There, reusing an address means taking it from a server that is running.
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        super().server_bind()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page drops its connections, which is no fault."""


def serve_the_room(port: str = "8000", host: str = "") -> None:
    handler = partial(Compressing, directory=str(Path(__file__).resolve().parent))
    try:
        server = Server((host, int(port)), handler)
    except (OSError, ValueError, OverflowError):
        sys.exit(f"Port {port} cannot be used. Try another: python serve.py 8080")
    address = f"http://{host or socket.gethostname()}:{server.server_port}/"
    print(f"The class can open {address} (Ctrl+C stops it)", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    try:
        serve_the_room(*sys.argv[1:3])
    except KeyboardInterrupt:
        sys.exit(0)
