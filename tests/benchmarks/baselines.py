"""What the lesson page is measured against: the floor, and a stock JupyterLite."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from minefield.site.jupyterlite import publish as lite
from minefield.site.packaging import assets, runtime

# Bare Pyodide in a worker, from the site's own byte-compiled copy.
FLOOR = {
    "index.html": """<script>
        new Worker("worker.js", {type: "module"}).onmessage = () => {
            window.ready = performance.now();
        };
    </script>""",
    "worker.js": """
        import {loadPyodide} from "SITEruntime/pyodide/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));
    """,
}


def write_floor(folder, site="/site/"):
    folder.mkdir(exist_ok=True)
    for name, text in FLOOR.items():
        (folder / name).write_text(text.replace("SITE", site))
    return folder


def build_stock(folder):
    """Default settings, with Pyodide and the wheels as published, served locally."""
    pyodide, source = folder / "site/runtime/pyodide", folder / "source"
    shutil.copytree(runtime.wheels(), pyodide)
    package = assets.node_modules(Path.cwd()) / "pyodide"
    for name in runtime.CORE:
        shutil.copy(package / name, pyodide)
    version = json.loads((package / "package.json").read_bytes())["version"]
    runtime.write_lock(pyodide, version)
    kernel = {
        "pyodideUrl": "./../runtime/pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
    }
    settings = {"exposeAppInBrowser": True, "litePluginSettings": {lite.KERNEL: kernel}}
    cell = {"cell_type": "code", "source": "print(1)", "metadata": {}, "outputs": []}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": {"name": "python", "display_name": "Python"}},
        "cells": [cell | {"execution_count": None}],
    }
    (source / "files").mkdir(parents=True)
    (source / "files/one.ipynb").write_text(json.dumps(notebook))
    (source / "jupyter-lite.json").write_text(
        json.dumps({"jupyter-config-data": settings})
    )
    command = [sys.executable, "-m", "jupyter", "lite", "build", "--output-dir"]
    subprocess.run(
        [*command, folder / "site/lite"], cwd=source, check=True, capture_output=True
    )
    return folder / "site"
