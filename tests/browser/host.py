"""A host that can republish the site, falter, and go away."""

import json
import os
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler

from minefield.catalogues import code_of, tag_of
from minefield.site.packaging import archives
from minefield.site.publishing import offline
from minefield.site.publishing.delivery import folder_of
from minefield.site.publishing.hosting import Handler, Server

LESSON = "lessons/u01_screen/lesson.html"


class Host:
    """A copy of the site at /course/. `faults` says how a path goes wrong."""

    def __init__(self, built_site, root):
        self.folder = shutil.copytree(built_site, root / "course", copy_function=link)
        self.faults, self.asked, self.is_down = {}, [], False
        # For how many seconds a browser may use a file without asking again.
        self.max_age = 0
        self.released = threading.Event()
        handler = partial(Faltering, self, directory=str(root))
        self.server = Server(("127.0.0.1", 0), handler)
        self.site = f"http://127.0.0.1:{self.server.server_port}/course/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.go_away()

    def go_away(self):
        self.is_down = True
        self.released.set()
        self.server.shutdown()
        self.server.server_close()

    def republish(self, mark):
        """Put a mark in a page, in its script and in the Python that checks it."""
        page = (self.folder / LESSON).read_text(encoding="utf-8")
        self.write(LESSON, page.replace("</h1>", f" {mark}</h1>").encode())
        script = "_static/minefield/page.js"
        added = f"window.mark = '{mark}';".encode()
        self.write(script, (self.folder / script).read_bytes() + added)
        files = archives.files_in((self.folder / "runtime/course.zip").read_bytes())
        files.pop("__pycache__/minefield_boot.cpython-314.pyc", None)
        files["minefield_boot.py"] += f"\nimport sys; sys.mark = '{mark}'".encode()
        # The manifest stays as it was, and a smaller file would seem to be cut short.
        files["padding"] = random.Random(0).randbytes(8000)
        self.write("runtime/course.zip", archives.solid(files))
        self.list_again()

    def list_again(self, code="en"):
        """Write a language's list of files, as a build does."""
        site = self.folder / folder_of(code)
        published = json.loads((site / offline.OFFER).read_bytes())["languages"]
        for name in (offline.OFFER, offline.LIST):
            (site / name).unlink()
        offline.write_list(site, list(map(code_of, published)), code, self.folder)

    def withdraw(self, code):
        shutil.rmtree(self.folder / folder_of(code))
        offer = json.loads((self.folder / offline.OFFER).read_bytes())
        offer["languages"].remove(tag_of(code))
        self.write(offline.OFFER, json.dumps(offer).encode())

    def write(self, path, data):
        (self.folder / path).unlink()
        (self.folder / path).write_bytes(data)


def link(old, new):
    try:
        os.link(old, new)
    except OSError:
        shutil.copy(old, new)


class Faltering(Handler):
    def __init__(self, host, *arguments, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def send_header(self, name, value):
        if name == "Cache-Control" and self.host.max_age:
            value = f"max-age={self.host.max_age}"
        super().send_header(name, value)

    def do_GET(self):  # noqa: N802
        path = self.path.removeprefix("/course/").partition("?")[0]
        self.host.asked.append(path)
        fault = self.host.faults.get(path)
        if self.host.is_down:
            self.close_connection = True
        elif fault in ("cut", "held"):
            data = (self.host.folder / path).read_bytes()
            self._send(data[: len(data) // 2], len(data))
            if fault == "held":
                self.host.released.wait()
            self.close_connection = True
        elif fault in ("shortened", "emptied"):
            # As from a broken upload: it seems whole, and the browser may keep it.
            data = (self.host.folder / path).read_bytes()
            data = data[: len(data) // 2 * (fault == "shortened")]
            self._send(data, len(data))
        elif fault == "mistyped":
            data = (self.host.folder / path).read_bytes()
            self._send(data, len(data), "application/octet-stream")
        elif fault == "filtered":
            self._send(b"<h1>Blocked</h1>", 16)
        else:
            super().do_GET()

    def _send(self, data, length, kind=None):
        self.send_response(200)
        self.send_header("Content-Length", str(length))
        kind = kind or self.guess_type(self.path.partition("?")[0])
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "max-age=600")
        SimpleHTTPRequestHandler.end_headers(self)
        self.wfile.write(data)
