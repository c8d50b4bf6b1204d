"""The first Python that a page runs. A bundle holds it as ``minefield_boot``."""

import gc
import importlib
import json
import sys
import zipimport
from collections.abc import Callable
from pathlib import Path

HOME = Path("/tmp/minefield")


def boot(
    archive: str, module_name: str, pulse: Callable[[], None]
) -> Callable[[str, str], str]:
    """Unpack a bundle, and return a way to call one module's functions with JSON."""
    # zipimport is built in, while zipfile would take longer to import than to use.
    bundle = zipimport.zipimporter(archive)
    for name in bundle.get_data("contents.txt").decode().split("\n"):
        path = HOME / name
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True)
        path.write_bytes(bundle.get_data(name))
    sys.path[sys.path.index(archive)] = str(HOME)
    gc.disable()
    module = importlib.import_module(module_name)
    gc.freeze()
    gc.enable()
    if hasattr(module, "set_pulse"):
        module.set_pulse(pulse)

    def call(name: str, arguments: str) -> str:
        return json.dumps(getattr(module, name)(**json.loads(arguments)))

    return call
