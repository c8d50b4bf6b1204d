"""What a teacher sets in conf.py."""

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from minefield.course.units import Unit, all_units, find_unit
from minefield.errors import MinefieldError


def published(config: Config) -> list[Unit]:
    """Return the units that a class may see."""
    if config.minefield_last_unit is None:
        return list(all_units())
    return find_unit(str(config.minefield_last_unit)).chain


def _apply(app: Sphinx, config: Config) -> None:
    try:
        hidden = [unit for unit in all_units() if unit not in published(config)]
    except MinefieldError as error:
        raise ConfigError(f"conf.py: minefield_last_unit: {error}") from error
    folders = [f"lessons/{unit.name}" for unit in hidden]
    config.exclude_patterns = [*config.exclude_patterns, *folders]


def setup(app: Sphinx) -> None:
    app.add_config_value("minefield_school", "", "html", types=[str])
    app.add_config_value("minefield_repository", "", "html", types=[str])
    app.add_config_value("minefield_last_unit", None, "env", [int, str, type(None)])
    app.add_config_value("minefield_solutions", True, "env", types=[bool])
    app.connect("config-inited", _apply)
