"""Everything that the arcade remembers from one action to the next."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from minefield.arcade import saves, scores, seen
from minefield.arcade.archive import Archive, Store
from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.panels import Page, Panel
from minefield.arcade.playing import Play, check_new
from minefield.arcade.pointer import Pointer
from minefield.arcade.settings import AUTO, SetNames, Settings, game_options
from minefield.arcade.words import Words, best_language, words_in
from minefield.engine import Game
from minefield.engine.field import Cell
from minefield.engine.options import Value
from minefield.engine.rules import CUSTOM, SIZE, Setup, set_up


class Frame:
    """What one action did, which is shown or heard once and then forgotten."""

    def __init__(self) -> None:
        self.sounds: list[str] = []
        self.changed: list[Cell] = []
        self.flash: list[Cell] = []
        self.spoken = ""
        self.redraw = False


class Arcade:
    """The arcade's state. Storage, chance and the system's languages are passed in.

    `tiles` and `sounds` name the sets that the display has. A shared link is made by
    putting its query in place of ``{}`` in `link_template`.
    """

    def __init__(
        self,
        store: Store,
        random: Random,
        *,
        tiles: SetNames,
        sounds: SetNames,
        languages: Sequence[str] = (),
        link_template: str = "{}",
    ) -> None:
        self.archive = Archive(store)
        self.random = random
        self.settings = Settings(self.archive, tiles, sounds)
        self.system_language = best_language(languages)
        self.link_template = link_template
        self.cabinet: Cabinet | None = None
        self.play: Play | None = None
        self.dialogs: list[Page] = []
        self.screen_page: Page | None = None  # the home, title or end screen's
        self.panel: Panel | None = None  # the one in front
        self.pointer = Pointer()
        self.closing_key = ""  # It has just closed a dialog, and may come again.
        self.closed_for = 0.0
        self.frame = Frame()
        self.message = ""
        self.has_quit = False

    @property
    def words(self) -> Words:
        chosen = str(self.settings["language"])
        return words_in(
            self.system_language if chosen == AUTO else best_language([chosen])
        )

    @property
    def screen(self) -> str:
        if self.play is None:
            return "title" if self.cabinet else "home"
        if self.play.replay:
            return "review"
        return "end" if self.play.is_over else "play"

    @property
    def page(self) -> Page | None:
        return self.dialogs[-1] if self.dialogs else self.screen_page

    def label(self, name: str) -> str:
        """An option's name, in this cabinet's words."""
        own = self.cabinet.labels.get(name) if self.cabinet else None
        return self.words(own) if own else self.words.label(name)

    def token(self) -> str:
        """Something to make a key that no other running copy will make."""
        return f"{self.random.getrandbits(64):016x}"

    # Dialogs

    def open(self, build: Callable[["Arcade"], Panel]) -> None:
        self.dialogs.append(Page(lambda: build(self)))

    def close(self) -> None:
        self.dialogs.pop()

    def typed(self, item_id: str) -> str:
        """What the form in front now holds for this item."""
        items = self.dialogs[-1].panel().items
        return next(item.value for item in items if item.id == item_id)

    # Going from screen to screen

    def go_to(self, cabinet: Cabinet | None, play: Play | None = None) -> None:
        """Show a game, or else a cabinet's title screen, or else the home screen."""
        self.keep()
        if cabinet is not self.cabinet:
            self.archive.write("place", cabinet and cabinet.name)
        self.cabinet, self.play = cabinet, play
        self.dialogs.clear()
        self.screen_page = None
        self.message = ""
        if play and play.ranked and seen.knows_more(self.archive, play.game):
            play.ranked = False
            self.message = self.words(
                "You have seen more of this field before, so this game is not ranked."
            )
        self.keep()

    def last_cabinet(self) -> Cabinet | None:
        return CABINETS.get(self.archive.read("place", str) or "")

    def chosen(self, cabinet: Cabinet) -> dict[str, Value]:
        """The player's options for the next game."""
        return {o.name: self.settings.value(o, cabinet) for o in game_options(cabinet)}

    def setup(
        self,
        cabinet: Cabinet,
        level: str | None = None,
        board: str | None = None,
        given: Mapping[str, Value] = {},
    ) -> Setup:
        """The next game, with the player's options but for those that are `given`."""
        has_own_size = not board and (level == CUSTOM or len(cabinet.rules.levels) == 1)
        options = {
            name: given.get(name, value)
            for name, value in self.chosen(cabinet).items()
            if has_own_size or name not in SIZE
        }
        if board is not None:
            options.pop("no_guess", None)
        seed = self.random.randrange(1_000_000_000)
        return set_up(cabinet.rules, level, seed, board, options)

    def deal(
        self,
        cabinet: Cabinet,
        level: str | None = None,
        board: str | None = None,
        given: Mapping[str, Value] = {},
    ) -> Game:
        game = Game(self.setup(cabinet, level, board, given))
        check_new(game)
        return game

    def begin(self, game: Game | Play, *, shelve: bool = False) -> None:
        """Put a game in the place of its cabinet's. `shelve` makes a save of that."""
        play = game if isinstance(game, Play) else Play(game)
        old, name = self.in_progress(play.cabinet), ""
        if old and shelve and old.is_lost_to(play.game):
            name = self.shelve(play.cabinet)
        if old:
            seen.note(self.archive, old.game)
        play.chosen = self.chosen(play.cabinet)
        self.go_to(play.cabinet, play)
        if name:
            news = self.words("Your last game is saved as “{name}”.", name=name)
            self.message = f"{self.message} {news}".strip()

    # Keeping the game in progress

    def in_progress(self, cabinet: Cabinet) -> Play | None:
        play = self.play
        if play and play.cabinet is cabinet and play.game.status == "playing":
            return play
        return saves.load(self.archive, f"game-{cabinet.name}")

    def keep(self) -> None:
        play = self.play
        if play and play.game.status == "playing":
            self.archive.write(f"game-{play.cabinet.name}", saves.record_of(play))

    def shelve(self, cabinet: Cabinet) -> str:
        """Make a save of a cabinet's game in progress, if any, and return its name."""
        play, title = self.in_progress(cabinet), self.words("Interrupted game")
        return saves.add_interrupted(self.archive, play, title) if play else ""

    def finish(self, play: Play) -> None:
        """Enter the score of a game that has just ended."""
        self.archive.delete(f"game-{play.cabinet.name}")
        # Another tab may have given the field away in the meantime.
        play.ranked = play.ranked and not seen.knows_more(self.archive, play.game)
        seen.note(self.archive, play.game, is_given_away=True)
        if play.ranked:
            token = self.token()
            play.placed = scores.enter(self.archive, play.cabinet, play.game, token)

    def unrank(self, play: Play) -> None:
        """The player has had help, which goes with them to any copy of this field."""
        play.ranked = False
        seen.note(self.archive, play.game, is_given_away=True)
        self.keep()
