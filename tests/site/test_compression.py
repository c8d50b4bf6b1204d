"""The server of `minefield serve` and of the zip's serve.py sends gzip."""

import gzip
import threading
from functools import partial
from http.client import HTTPConnection

import pytest

from minefield.site.publishing.hosting import Compressing, Server


@pytest.fixture
def ask(tmp_path):
    handler = partial(Compressing, directory=str(tmp_path))
    with Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        connection = HTTPConnection("127.0.0.1", server.server_port)

        def ask(path, takes="gzip, br", **headers):
            connection.request("GET", path, None, {"Accept-Encoding": takes} | headers)
            response = connection.getresponse()
            return response, response.read()

        yield ask
        connection.close()
        server.shutdown()


def test_the_server_gzips_for_a_browser_that_takes_it(ask, tmp_path):
    for name in ("index.html", "python.wasm", "course.zip"):
        (tmp_path / name).write_bytes(b"plain" * 99)
    for path in ("/", "/python.wasm?v=1"):
        response, body = ask(path)
        assert response.headers["Content-Encoding"] == "gzip"
        assert gzip.decompress(body) == b"plain" * 99
    assert response.headers["Content-Type"] == "application/wasm"
    since = {"If-Modified-Since": response.headers["Last-Modified"]}
    assert ask("/python.wasm", **since)[0].status == 304
    for path, takes in [("/course.zip", "gzip"), ("/", "identity"), ("/", "gzip; q=0")]:
        assert ask(path, takes)[1] == b"plain" * 99
    (tmp_path / "index.html").write_bytes(b"rebuilt")
    assert gzip.decompress(ask("/")[1]) == b"rebuilt"
    assert ask("/absent.js")[0].status == 404
