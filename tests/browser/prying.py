"""Programs that try each limit on shared code, and a server that hears if one fails."""

import base64
import json
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TRIES = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
REQUESTS = {"request", "fetch", "import", "events", "socket", "font", "worker"}
INTO_JAVASCRIPT = 'import sys; sys.modules.pop("js", None); import js'
GAME = f"""{INTO_JAVASCRIPT}
from minefield import screen
class Game(screen.App):
    def on_tick(self):
        if hasattr(js, "reached"):
            screen.say(f"Reached [{{js.reached}}]")
js.eval(TRIES)
screen.run(Game())
"""
ANSWER = f"""def banner():
    {INTO_JAVASCRIPT}
    raise Exception(f"Reached [{{js.eval(TRIES)}}]")
"""
MARKUP = """<div class="screen-picture activity" style="background: url(LISTENER/style)"
  onclick="0" id="pried"><span>FORGED</span><a href="LISTENER/link">Log in</a>
  <img src="LISTENER/image" onerror="localStorage.pried = document.title = 'pried'">
</div>"""
FORGER = f"""from minefield import screen
from minefield.displays.html import updates
from minefield.displays.html.markup import Html
updates.picture = updates.problem_html = lambda _: Html({MARKUP!r})
screen.run(screen.App())
"""


class Listener(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.heard.add(self.path.strip("/"))
        self.send_response(200)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()

    def log_message(self, *words):
        pass


class Listening(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Listener)
        self.heard = set()

    def aimed(self, program):
        """Return the program, with this server as all that it tries to reach."""
        written = program.replace("TRIES", repr(TRIES))
        return written.replace("LISTENER", f"http://127.0.0.1:{self.server_port}")


@contextmanager
def listening():
    with Listening() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def shared_path(program):
    """Make a link as the architecture describes one, without the site's own code."""
    deflated = zlib.compress(program.encode(), wbits=-15)
    data = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    quoted, fingerprint = json.dumps(data), 0x811C9DC5
    for byte in quoted.encode():
        fingerprint = (fingerprint ^ byte) * 0x01000193 % 2**32
    return f"shared.html#1.{data}.{_base_32(fingerprint)}{_base_32(len(quoted))}"


def _base_32(number):
    rest, digit = divmod(number, 32)
    return (_base_32(rest) if rest else "") + "0123456789abcdefghijklmnopqrstuv"[digit]
