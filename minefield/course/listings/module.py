"""Read a unit's ``game.py`` into the parts that a listing is made of."""

import ast
from dataclasses import dataclass, field
from typing import NamedTuple

from minefield.course.listings import names
from minefield.course.units import CourseError, Unit


class Line(NamedTuple):
    """A line of code, and the unit that wrote it."""

    text: str
    unit: str = ""


@dataclass
class Module:
    unit: Unit
    text: list[str]
    summary: str
    imports: list[ast.Import | ast.ImportFrom] = field(default_factory=list)
    definitions: list[ast.stmt] = field(default_factory=list)
    methods: list[ast.FunctionDef] = field(default_factory=list)
    class_docstring: list[Line] = field(default_factory=list)

    def lines(self, first: int, last: int) -> list[Line]:
        return [Line(text, self.unit.name) for text in self.text[first - 1 : last]]

    def lines_of(self, statement: ast.stmt) -> list[Line]:
        return self.lines(self.start_of(statement), names.last_line(statement))

    def start_of(self, statement: ast.stmt) -> int:
        """Return where a statement starts, counting the comments directly above it."""
        start = names.first_line(statement)
        while start > 1 and self.text[start - 2].lstrip().startswith("#"):
            start -= 1
        return start

    def refuse(self, line: int, message: str) -> CourseError:
        return CourseError(self.unit.folder / "game.py", line, message)


def read_module(unit: Unit) -> Module:
    source = unit.read("game.py")
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise CourseError(
            unit.folder / "game.py", error.lineno or 1, f"{error.msg}. Mend the Python."
        ) from error
    summary = ast.get_docstring(tree)
    module = Module(unit, source.split("\n"), (summary or unit.name).split("\n")[0])
    game = None
    for statement in tree.body[summary is not None :]:
        match statement:
            case ast.Import() | ast.ImportFrom():
                if not _is_from_a_unit(module, statement):
                    module.imports.append(statement)
            case ast.ClassDef(name="Game") if game is None:
                game = statement
            case ast.Assign() | ast.AnnAssign() | ast.FunctionDef() | ast.ClassDef():
                module.definitions.append(statement)
            case _ if ast.unparse(statement) != _MAIN:
                raise module.refuse(
                    statement.lineno,
                    "a listing has no place for this statement. "
                    "Move it into a function or a method.",
                )
    if game is None:
        raise module.refuse(1, "there is no Game. Add `class Game(previous.Game):`.")
    _check_parent(module, tree, game)
    _read_class(module, game)
    return module


_MAIN = "if __name__ == '__main__':\n    screen.run(Game())"


def _is_from_a_unit(module: Module, statement: ast.Import | ast.ImportFrom) -> bool:
    source = statement.names[0].name
    if isinstance(statement, ast.ImportFrom):
        source = "lessons" if statement.level else statement.module or ""
    if source.partition(".")[0] != "lessons":
        return False
    earlier = [f"lessons.{unit.name}.game" for unit in module.unit.chain[:-1]]
    for alias in statement.names:
        is_plain = isinstance(statement, ast.ImportFrom) and alias.asname is None
        if alias.asname != "previous" and not (is_plain and source in earlier):
            raise module.refuse(
                statement.lineno,
                "a listing has only the earlier units' names, as they spell them. "
                "Write `from lessons.EARLIER_UNIT.game import NAME`, with no `as`.",
            )
    return True


def _check_parent(module: Module, tree: ast.Module, game: ast.ClassDef) -> None:
    previous = module.unit.previous
    parent = "previous.Game" if previous else "screen.App"
    if [ast.unparse(base) for base in game.bases] != [parent] or game.decorator_list:
        raise module.refuse(game.lineno, f"write `class Game({parent}):`.")
    if previous is None:
        return
    wanted = f"from lessons.{previous.name} import game as previous"
    imports = [s for s in tree.body if "previous" in names.bound([s])]
    if [ast.unparse(statement) for statement in imports] != [wanted]:
        raise module.refuse(
            imports[0].lineno if imports else game.lineno,
            f"this unit must extend {previous.name}. Write `{wanted}`.",
        )
    for statement in [*module.definitions, *game.body]:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id == "previous":
                raise module.refuse(
                    node.lineno,
                    "`previous` does not exist in a listing. "
                    "Import the name that you need, or call super().",
                )


def _read_class(module: Module, game: ast.ClassDef) -> None:
    has_docstring = ast.get_docstring(game) is not None
    if has_docstring:
        module.class_docstring = module.lines_of(game.body[0])
    for statement in game.body[has_docstring:]:
        if isinstance(statement, ast.FunctionDef):
            if statement.name in names.bound(module.methods):
                raise module.refuse(
                    statement.lineno,
                    f"{statement.name} is defined twice here. Join the two.",
                )
            module.methods.append(statement)
        elif not isinstance(statement, ast.Pass):
            raise module.refuse(
                statement.lineno,
                "Game may hold only methods. Set this in __init__ or new_game.",
            )
