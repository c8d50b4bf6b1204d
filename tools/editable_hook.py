"""Keep the site's sources out of an editable install, which reads the checkout."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EditableHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            # Hatchling falls back on the wheel's table when this one is empty.
            build_data["force_include_editable"] = {"LICENSE": "minefield-LICENSE"}
