"""The commands for the site: ``build`` and ``serve``."""

import argparse
import math
from pathlib import Path
from typing import Literal, NoReturn

from minefield.errors import MinefieldError
from minefield.words import ENGLISH


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    build = commands.add_parser("build", help="build the site")
    build.add_argument("--zip", metavar="FILE", type=Path, help="also pack it as a zip")
    build.add_argument(
        "--scorm",
        metavar="FILE",
        type=Path,
        help="also pack it for a learning platform, as SCORM 1.2, in English "
        "or in the first --language",
    )
    build.add_argument(
        "--scorm-2004", metavar="FILE", type=Path, help="the same, as SCORM 2004"
    )
    build.add_argument(
        "--no-notebooks",
        action="store_true",
        help="leave the notebooks out of a SCORM package, which halves its size",
    )
    build.set_defaults(run=build_site)
    serve = commands.add_parser(
        "serve", help="serve the site, and rebuild it on a save"
    )
    serve.add_argument("--port", type=int, default=8000, help="default: %(default)s")
    serve.set_defaults(run=serve_site)
    for command in (build, serve):
        command.add_argument(
            "--out",
            metavar="DIR",
            type=Path,
            default=Path("_build/html"),
            help="where the site goes (default: %(default)s)",
        )
        command.add_argument(
            "--language",
            metavar="CODE",
            action="append",
            help="publish this one beside English, and not those of conf.py; "
            "it can be repeated, and `en` builds only English",
        )


def build_site(options: argparse.Namespace) -> int:
    from minefield.site.publishing.build import build
    from minefield.site.publishing.delivery import write_zip

    if options.no_notebooks and not (options.scorm or options.scorm_2004):
        raise MinefieldError("--no-notebooks needs --scorm or --scorm-2004.")
    build(options.out, options.language)
    print(f"The site is in {options.out}.")
    if options.zip:
        write_zip(options.out, options.zip)
        print(f"Its zip is {options.zip}.")
    if options.scorm:
        _pack(options, options.scorm, "1.2")
    if options.scorm_2004:
        _pack(options, options.scorm_2004, "2004")
    return 0


def _pack(
    options: argparse.Namespace, path: Path, version: Literal["1.2", "2004"]
) -> None:
    from minefield.catalogues import known, tag_of
    from minefield.site.publishing.scorm import write_package

    code = known(options.language[0]) if options.language else ENGLISH
    notebooks = not options.no_notebooks
    write_package(options.out, path, version, notebooks=notebooks, code=code)
    size = math.ceil(path.stat().st_size / 1e6)
    print(f"Its SCORM {version} package is {path}, which is {size} MB to upload.")
    if code != ENGLISH:
        print(f"It opens in {tag_of(code)}.")


def serve_site(options: argparse.Namespace) -> NoReturn:
    from minefield.site.publishing.serve import serve

    serve(options.out, options.port, options.language)
