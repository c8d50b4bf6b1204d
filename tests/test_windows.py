"""Windows's rules, enforced on every system."""

import ast
import json
import re
import socket
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from minefield.site.packaging import bundles, runtime
from minefield.site.packaging.archives import zipped
from minefield.site.publishing import offline
from minefield.site.publishing.delivery import deliver
from minefield.site.publishing.hosting import Handler, Server
from tests.checkout import ROOT

NOT_ON_WINDOWS = {"fcntl", "grp", "pexpect", "pty", "pwd", "resource", "termios", "tty"}
FORBIDDEN_NAME = re.compile(
    r'(?i)[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|(com|lpt)\d)(\.|$)'
)
# Windows allows 260 characters, and the build's own folder takes about 100 of them.
LONGEST_PATH = 150
NO_TOUCHING_OPEN_FILES = """
import os, sys, psutil

def refuse(event, arguments):
    if event in ("os.remove", "os.rename"):
        held = {os.path.realpath(file.path) for file in psutil.Process().open_files()}
        if os.path.realpath(arguments[0]) in held:
            raise PermissionError(f"Windows would refuse: {arguments[0]} is open")

sys.addaudithook(refuse)
"""


def trees(*folders):
    for folder in folders:
        for path in (ROOT / folder).rglob("*.py"):
            yield path.relative_to(ROOT), ast.parse(path.read_bytes())


def test_every_module_can_be_imported_and_every_test_collected():
    found = [
        f"{path}:{node.lineno}"
        for path, tree in trees("minefield", "lessons", "tools", "tests")
        for node in tree.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        and NOT_ON_WINDOWS & {getattr(node, "module", 0), *(n.name for n in node.names)}
    ]
    assert found == []


def leaves_out_the_encoding(call):
    keywords = {keyword.arg for keyword in call.keywords}
    enough = {"read_text": 1, "write_text": 2}.get(getattr(call.func, "attr", ""), 0)
    return "encoding" not in keywords and (
        ("text" in keywords and is_a_process(call)) or len(call.args) < enough
    )


def is_a_process(call):
    return ast.unparse(call.func).startswith("subprocess.")


def test_no_text_is_read_or_written_in_the_systems_own_encoding():
    found = [
        f"{path}:{node.lineno}"
        for path, tree in trees("minefield", "tools")
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and leaves_out_the_encoding(node)
    ]
    assert found == []


@pytest.mark.skipif(not bundles.CAN_COMPILE, reason="byte-compiling needs Python 3.14")
def test_byte_compiling_deletes_and_renames_no_open_file(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(NO_TOUCHING_OPEN_FILES, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (folder := tmp_path / "runtime").mkdir()
    wheel = "one-1.0-py3-none-any.whl"
    for name in (wheel, runtime.STANDARD_LIBRARY):
        (folder / name).write_bytes(zipped({"one.py": b"ONE = 1"}))
    lock = {"packages": {"one": {"file_name": wheel}}}
    (folder / runtime.LOCK).write_text(json.dumps(lock), "utf-8")
    runtime.byte_compile(folder)
    lock = json.loads((folder / runtime.LOCK).read_bytes())
    archives = {lock["packages"]["one"]["file_name"], runtime.STANDARD_LIBRARY}
    assert {path.name for path in folder.iterdir()} == {*archives, runtime.LOCK}
    for name in archives:
        with zipfile.ZipFile(folder / name) as archive:
            assert archive.namelist() == ["one.pyc"]


def test_a_second_server_cannot_take_a_live_port():
    with Server(("127.0.0.1", 0), Handler) as first, pytest.raises(OSError):
        Server(first.server_address, Handler).server_close()


def test_on_windows_a_server_never_offers_to_share_its_port(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    alone = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE)
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", alone, raising=False)
    with Server(("127.0.0.1", 0), Handler) as server:
        assert server.socket.getsockopt(socket.SOL_SOCKET, alone)
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


@pytest.mark.slow
def test_every_file_of_the_site_has_a_name_that_windows_allows(built_site):
    paths = [path.relative_to(built_site) for path in built_site.rglob("*")]
    assert [path for path in paths if FORBIDDEN_NAME.search(path.name)] == []
    assert max(len(str(path)) for path in paths) <= LONGEST_PATH
    assert len({str(path).lower() for path in paths}) == len(paths)


@pytest.mark.slow
def test_iis_is_told_the_types_that_it_lacks(built_site):
    config = ElementTree.parse(built_site / "web.config")
    types = {m.get("fileExtension"): m.get("mimeType") for m in config.iter("mimeMap")}
    assert types.keys() >= {".whl", ".ipynb", ".*"}
    assert (types[".mjs"], types[".wasm"]) == ("text/javascript", "application/wasm")
    assert {r.get("fileExtension") for r in config.iter("remove")} == types.keys()
    # IIS never serves the file itself, so an offline copy must not ask for it.
    assert "web.config" not in (built_site / offline.LIST).read_text("utf-8")


def test_a_schools_own_web_config_is_left_alone(tmp_path):
    for name in ("built", "out"):
        (tmp_path / name).mkdir()
    (theirs := tmp_path / "out/web.config").write_bytes(b"<configuration />")
    for _ in range(2):
        deliver(tmp_path / "built", tmp_path / "out")
    assert theirs.read_bytes() == b"<configuration />"
