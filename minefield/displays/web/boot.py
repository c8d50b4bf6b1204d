"""The first Python that a page runs. A bundle holds it as ``minefield_boot``."""

import gc
import importlib
import json
from collections.abc import Callable


def boot(module_name: str, pulse: Callable[[], None]) -> Callable[[str, str], str]:
    """Return a way to call one module's functions with JSON."""
    # Importing makes no garbage, and what it makes never has to be looked at again.
    gc.disable()
    module = importlib.import_module(module_name)
    gc.freeze()
    gc.enable()
    if hasattr(module, "set_pulse"):
        module.set_pulse(pulse)

    def call(name: str, arguments: str) -> str:
        return json.dumps(getattr(module, name)(**json.loads(arguments)))

    return call
