"""What a teacher sets in conf.py."""

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from minefield.course.authoring.contents import extra_lessons, main_path
from minefield.course.units import Unit, all_units, find_game_unit, game_units
from minefield.errors import MinefieldError


def published(config: Config) -> list[Unit]:
    """Return the lessons that a class may see, in the order of the contents."""
    return main_path(_released(config)) + extra_lessons()


def _released(config: Config) -> list[Unit]:
    if config.minefield_last_unit is None:
        return game_units()
    try:
        return find_game_unit(str(config.minefield_last_unit)).chain
    except MinefieldError as error:
        raise ConfigError(f"conf.py: minefield_last_unit: {error}") from error


def is_site(app: Sphinx) -> bool:
    """An EPUB is HTML too, but has no use for scripts, Python or notebooks."""
    return app.builder.format == "html" and app.builder.name != "epub"


def _apply(app: Sphinx, config: Config) -> None:
    shown = published(config)
    folders = [f"lessons/{unit.name}" for unit in all_units() if unit not in shown]
    config.exclude_patterns = [*config.exclude_patterns, *folders]


def setup(app: Sphinx) -> None:
    app.add_config_value("minefield_school", "", "html", types=[str])
    app.add_config_value("minefield_repository", "", "html", types=[str])
    app.add_config_value("minefield_last_unit", None, "env", [int, str, type(None)])
    app.add_config_value("minefield_solutions", True, "env", types=[bool])
    app.connect("config-inited", _apply)
