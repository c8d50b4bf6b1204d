"""A learning platform: scorm-again in a page, and a server that hands out a package.

It serves files as Moodle does: through a script, under a revision's number, with no
folder's index, and with no type for most of what Python is made of.
"""

import json
import threading
import zipfile
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import unquote
from xml.etree import ElementTree

from minefield.site.publishing.hosting import Handler, Server
from tests.platform.scorm_again import scorm_again

PLAYER = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "application/x-javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


class LearningPlatform:
    def __init__(self, package, names):
        self.package = zipfile.ZipFile(package)
        self.revision = 1
        self.refused = set()
        self.held = {
            pupil: {"core": {"student_id": pupil, "student_name": name}}
            for pupil, name in names.items()
        }
        self.server = Server(("127.0.0.1", 0), partial(Answering, self))
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()
        self.package.close()

    @property
    def folder(self):
        return f"/pluginfile.php/7/mod_scorm/content/{self.revision}/"

    def player_for(self, pupil):
        manifest = ElementTree.fromstring(self.package.read("imsmanifest.xml"))
        launch = self.folder + manifest.find(".//{*}resource").get("href")
        given = {"pupil": pupil, "cmi": self.held[pupil], "launch": launch}
        return PLAYER.replace("LAUNCH", json.dumps(given))

    def commit(self, pupil, cmi):
        held = self.held[pupil]
        held["suspend_data"] = cmi["suspend_data"]
        for name in ("score", "lesson_location", "lesson_status"):
            held["core"][name] = cmi["core"][name]


class Answering(Handler):
    def __init__(self, platform, *arguments):
        self.platform = platform
        super().__init__(*arguments)

    def do_GET(self):  # noqa: N802
        path, _, pupil = self.path.partition("?")
        name = unquote(path.removeprefix(self.platform.folder))
        if path == "/player":
            self._send(self.platform.player_for(pupil).encode(), ".html")
        elif path == "/scorm12.min.js":
            self._send((scorm_again() / path[1:]).read_bytes(), ".js")
        elif name in self.platform.package.namelist():
            self._send(self.platform.package.read(name), PurePosixPath(name).suffix)
        else:
            self.send_error(404)

    def do_POST(self):  # noqa: N802
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        pupil = self.path.partition("?")[2]
        if pupil in self.platform.refused:
            self._send(b'{"result": false, "errorCode": 101}', ".json")
        else:
            self.platform.commit(pupil, sent["cmi"])
            self._send(b'{"result": true, "errorCode": 0}', ".json")

    def _send(self, data, suffix):
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(suffix, "document/unknown"))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)
