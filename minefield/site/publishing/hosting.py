"""Serve a folder. In the site's zip this is serve.py: ``python serve.py [PORT]``."""

import socket
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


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
    handler = partial(Handler, directory=str(Path(__file__).resolve().parent))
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
