"""The commands for the site: ``build`` and ``serve``."""

import argparse
from pathlib import Path
from typing import NoReturn


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    build = commands.add_parser("build", help="build the site")
    build.add_argument("--zip", metavar="FILE", type=Path, help="also pack it as a zip")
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


def build_site(options: argparse.Namespace) -> int:
    from minefield.site.publishing.build import build
    from minefield.site.publishing.delivery import write_zip

    build(options.out)
    print(f"The site is in {options.out}.")
    if options.zip:
        write_zip(options.out, options.zip)
        print(f"Its zip is {options.zip}.")
    return 0


def serve_site(options: argparse.Namespace) -> NoReturn:
    from minefield.site.publishing.serve import serve

    serve(options.out, options.port)
