"""Build the site, from a checkout or from an installed copy."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import lessons
from minefield.course.listings.flatten import listing_of
from minefield.displays.arcade import sets
from minefield.errors import MinefieldError
from minefield.site.packaging.tools import cache_folder, copy_changed, fingerprint
from minefield.site.publishing.delivery import deliver

LESSONS = Path(lessons.__file__).parent
# The wheel carries conf.py, index.md, docs/ and the npm lock here.
PACKAGED = Path(__file__).parents[1] / "source"
ROOT = PACKAGED if PACKAGED.is_dir() else LESSONS.parent


def build(out: Path) -> None:
    if not all(map(find_spec, ["sphinx", "myst_nb", "jupyterlite_sphinx", "furo"])):
        raise MinefieldError(
            "building needs the `site` extra. Install again with [site] after the "
            'name or path, as in `pip install ".[site]"`.'
        )
    from minefield.course.authoring.contents import in_order
    from minefield.course.authoring.gates import require_unique_names
    from minefield.site.packaging import assets, bundles, runtime

    # Faults in the units, and failed downloads, each get one line before Sphinx starts.
    for unit in in_order():
        listing_of(unit)
    require_unique_names()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MinefieldError(f"cannot build in {out}: {error.strerror}.") from error
    work = _work_folder(out.resolve())
    source = _source(work)
    runtime.prepare_pyodide(assets.node_modules(source))
    print("Running the lessons and building the pages...", flush=True)
    sphinx = [
        sys.executable,
        "-X",
        "utf8",
        "-m",
        "sphinx",
        "--quiet",
        "--fail-on-warning",
    ]
    folders = [source, work / "html", "--doctree-dir", work / "doctrees"]
    # The kernels chatter, so the output is shown only if the warnings explain nothing.
    faults = work / "warnings.txt"
    faults.write_bytes(b"")
    began = faults.stat().st_mtime
    done = subprocess.run(
        [*sphinx, "--jobs", "auto", "--warning-file", str(faults), *map(str, folders)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        # Sphinx would not read the faulty pages again, and the next build would pass.
        # It does read any page whose doctree is missing.
        for tree in (work / "doctrees").rglob("*.doctree"):
            if tree.stat().st_mtime >= began:
                tree.unlink()
        print(faults.read_text(encoding="utf-8") or done.stdout, file=sys.stderr)
        raise MinefieldError("the site did not build. Mend what is listed above.")
    if not bundles.CAN_COMPILE:
        print(runtime.NOT_COMPILED)
    for doubt in sets.doubts():
        print(doubt, file=sys.stderr)
    deliver(work / "html", out)


def _work_folder(out: Path) -> Path:
    """Sphinx's extensions write beside the output, so it is made here and copied."""
    builds = cache_folder() / "builds"
    for note in builds.glob("*/out.txt"):
        if not Path(note.read_text(encoding="utf-8")).is_dir():
            shutil.rmtree(note.parent, ignore_errors=True)
    work = builds / fingerprint(str(LESSONS), str(out))
    # Sphinx never removes a page, so start afresh when there may be fewer of them.
    pages = sorted(map(str, [*LESSONS.glob("*/*.md"), *ROOT.glob("docs/*.md")]))
    shape = work / f"shape-{fingerprint(ROOT / 'conf.py', *pages)}"
    if not (shape.is_file() and any(out.iterdir())):
        shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True, exist_ok=True)
    shape.touch()
    (work / "out.txt").write_text(str(out), encoding="utf-8")
    return work


def _source(work: Path) -> Path:
    if ROOT != PACKAGED:
        return ROOT
    shutil.rmtree(work / "source", ignore_errors=True)
    copy_changed(PACKAGED, work / "source")
    copy_changed(LESSONS, work / "source" / "lessons")
    return work / "source"
