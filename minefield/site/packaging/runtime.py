"""The Python that the site serves: Pyodide, the kernel's wheels, and our own code."""

import hashlib
import json
import re
import shutil
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from pyodide_lock import PyodideLockSpec
from pyodide_lock.utils import add_wheels_to_spec

from minefield.errors import MinefieldError
from minefield.site.packaging import archives, bundles, library
from minefield.site.packaging.tools import cached, copy_changed, fingerprint, run
from minefield.words import ENGLISH, language

REQUIREMENTS = Path(__file__).with_name("browser-requirements.txt")
LOCK = "pyodide-lock.json"
STANDARD_LIBRARY = "python_stdlib.zip"
FETCHED = ["pyodide.asm.wasm", STANDARD_LIBRARY, LOCK]
CORE = ["pyodide.mjs", "pyodide.asm.mjs", *FETCHED]
KERNEL_WHEELS = ["piplite-*.whl", "pyodide_kernel-*.whl", "ipykernel-*.whl"]
# The kernel unpacks its wheels on each start, and most of these two is for other
# libraries and other languages. The lexers that stay are the ones IPython imports.
UNUSED = {
    "jedi": r"django-stubs/|typeshed/third_party/|stdlib/2/",
    "pygments": r"lexers/(?!(__init__|_mapping|_css_builtins|css|data|html|javascript"
    r"|jvm|lisp|_scheme_builtins|markup|perl|python|ruby|shell|special|diff)\.py)",
}
# Otherwise the time goes into every file, and each fresh build would be a new download.
NO_CLOCK = {"SOURCE_DATE_EPOCH": "1000000000", "TZ": "UTC"}
NOT_COMPILED = (
    "This is not Python 3.14, so the browser's Python is not byte-compiled. "
    "The site works, but Python takes two or three times as long to start."
)


def prepare_pyodide(modules: Path) -> Path:
    """Return Pyodide with the wheels in its lock, byte-compiled if possible."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    package = modules / "pyodide"
    found = json.loads((package / "package.json").read_bytes())["version"]
    if found != PYODIDE_VERSION:
        raise MinefieldError(
            f"the notebooks' kernel needs Pyodide {PYODIDE_VERSION}, not {found}. "
            "Change it in package.json, and run `npm install`."
        )

    def fill(folder: Path) -> None:
        for name in CORE:
            shutil.copyfile(package / name, folder / name)
        for wheel in wheels().glob("*.whl"):
            shutil.copy(wheel, folder)
        _drop_unused_files(folder)
        write_lock(folder, found)
        if bundles.CAN_COMPILE:
            print("Byte-compiling the browser's Python...", flush=True)
            byte_compile(folder)

    key = fingerprint(found, REQUIREMENTS, Path(__file__), str(bundles.CAN_COMPILE))
    return cached(f"pyodide-{key}", fill)


def byte_compile(folder: Path) -> None:
    """Have pyodide-build compile the wheels and the library, and mend the lock.

    It deletes or renames an archive that it still has open, which Windows forbids,
    unless it is told to keep a wheel, and to write over the library.
    """
    sources = list(folder.glob("*.whl"))
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent"]
    for what in (
        ["--keep", "--exclude", STANDARD_LIBRARY, str(folder)],
        [str(folder / STANDARD_LIBRARY)],
    ):
        run(
            [*command, "--compression-level", "9", *what],
            "pyodide-build could not byte-compile the runtime. Reinstall it.",
            environment=NO_CLOCK,
        )
    for wheel in sources:
        wheel.unlink()


def wheels() -> Path:
    """Return the kernel's wheels as their makers published them."""
    kernel = distribution("jupyterlite-pyodide-kernel")

    def download(folder: Path) -> None:
        print("Downloading the notebooks' packages...", flush=True)
        wanted = "--python-version=3.14 --platform=any --implementation=py --abi=none"
        run(
            [
                *(sys.executable, "-m", "pip", "download", "--require-hashes"),
                *("--no-deps", "--only-binary=:all:", *wanted.split()),
                *("--requirement", REQUIREMENTS, "--dest", folder),
            ],
            "pip could not download the wheels. Check the connection, and try again.",
        )
        for file in kernel.files or []:
            if any(file.match(pattern) for pattern in KERNEL_WHEELS):
                shutil.copy(file.locate(), folder)

    return cached(f"wheels-{fingerprint(REQUIREMENTS, kernel.version)}", download)


def publish_runtime(pyodide: Path, target: Path) -> None:
    """Another language gets only our own Python, and a lock that names its wheel."""
    core = library.core_of(pyodide, STANDARD_LIBRARY, bundles.library_imports())
    if language() == ENGLISH:
        copy_changed(pyodide, target / "pyodide")
        copy_changed(core.parent, target / "pyodide")
    else:
        (target / "pyodide").mkdir(parents=True, exist_ok=True)
        shutil.copyfile(pyodide / LOCK, target / "pyodide" / LOCK)
    _add_our_wheel(target / "pyodide")
    described = {}
    for name, data in bundles.page_bundles(wheels()).items():
        (target / f"{name}.zip").write_bytes(data)
        described[name] = _described(data)
    for name, bundle in bundles.BUNDLES.items():
        described[name]["fromCore"] = bundle.from_core
    # Each language adds to the lock, so its size here is the least that it can be.
    sizes = {name: (pyodide / name).stat().st_size for name in FETCHED}
    manifest = {
        "bundles": described,
        "core": _described(core.read_bytes()),
        "sizes": sizes,
    }
    (target / "manifest.json").write_text(json.dumps(manifest), "utf-8")


def _described(data: bytes) -> dict[str, object]:
    return {"version": fingerprint(data), "size": len(data)}


def _drop_unused_files(folder: Path) -> None:
    for name, unused in UNUSED.items():
        wheel = next(folder.glob(f"{name}-*.whl"))
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if not re.search(unused, name)]
            kept = {name: archive.read(name) for name in names}
        wheel.write_bytes(archives.zipped(kept))


def write_lock(folder: Path, version: str) -> None:
    lock = json.loads((folder / LOCK).read_bytes())
    lock["info"].setdefault("version", version)
    empty = {"info": lock["info"], "packages": {}}
    (folder / LOCK).write_text(json.dumps(empty), "utf-8")
    spec = add_wheels_to_spec(
        PyodideLockSpec.from_json(folder / LOCK),
        sorted(folder.glob("*.whl")),
        base_path=folder,
        ignore_missing_dependencies=True,
    )
    for package in spec.packages.values():
        package.depends = [name for name in package.depends if name in spec.packages]
    spec.to_json(folder / LOCK)


def _add_our_wheel(folder: Path) -> None:
    """With this, a cell's own ``import minefield`` loads all that a lesson needs."""
    name, data = bundles.notebook_wheel()
    # A new folder for each version keeps a browser from using a stale copy.
    for old in folder.glob("minefield-*/"):
        shutil.rmtree(old)
    path = folder / f"minefield-{fingerprint(data)}" / name
    path.parent.mkdir()
    path.write_bytes(data)
    lock = json.loads((folder / LOCK).read_bytes())
    lock["packages"]["minefield"] = {
        "name": "minefield",
        "version": name.split("-")[1],
        "file_name": path.relative_to(folder).as_posix(),
        "install_dir": "site",
        "package_type": "package",
        "sha256": hashlib.sha256(data).hexdigest(),
        "imports": ["minefield", "lessons"],
        "depends": ["anywidget"],
    }
    (folder / LOCK).write_text(json.dumps(lock), "utf-8")
