"""The commands for the site: ``build`` and ``serve``."""

import argparse
from pathlib import Path


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    build = commands.add_parser("build", help="build the site")
    build.set_defaults(run=build_site)
    serve = commands.add_parser(
        "serve", help="build the site, and serve it on loopback"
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
    from minefield.site.build import build

    build(options.out)
    print(f"The site is in {options.out}.")
    return 0


def serve_site(options: argparse.Namespace) -> int:
    from minefield.site.build import build
    from minefield.site.serve import HOST, open_server

    # The port is claimed first, so that a clash is not found after a long build.
    with open_server(options.out, options.port) as server:
        build(options.out)
        address = f"http://{HOST}:{server.server_port}/"
        print(f"The course is at {address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0
