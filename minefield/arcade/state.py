"""Everything that the arcade remembers from one action to the next."""

from collections.abc import Callable, Sequence
from random import Random

from minefield.arcade import saves, scores
from minefield.arcade.archive import Archive, Store
from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.panels import Page, Panel
from minefield.arcade.playing import Play, check_size
from minefield.arcade.pointer import Pointer
from minefield.arcade.settings import AUTO, SetNames, Settings, game_options
from minefield.arcade.words import Words, best_language, words_in
from minefield.engine import Game
from minefield.engine.field import Cell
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
        self.keep()

    def last_cabinet(self) -> Cabinet | None:
        return CABINETS.get(self.archive.read("place", str) or "")

    def setup(
        self, cabinet: Cabinet, level: str | None = None, board: str | None = None
    ) -> Setup:
        """The next game, with the options that the player has chosen."""
        has_own_size = not board and (level == CUSTOM or len(cabinet.rules.levels) == 1)
        options = {
            option.name: self.settings.value(option, cabinet)
            for option in game_options(cabinet)
            if has_own_size or option.name not in SIZE
        }
        if board is not None:
            options.pop("no_guess", None)
        seed = self.random.randrange(1_000_000_000)
        return set_up(cabinet.rules, level, seed, board, options)

    def deal(
        self, cabinet: Cabinet, level: str | None = None, board: str | None = None
    ) -> Game:
        game = Game(self.setup(cabinet, level, board))
        check_size(game)
        return game

    def begin(self, game: Game) -> None:
        play = Play(game)
        self.go_to(play.cabinet, play)

    # Keeping the game in progress

    def keep(self) -> None:
        play = self.play
        if play and play.game.status == "playing":
            self.archive.write(f"game-{play.cabinet.name}", saves.record_of(play))

    def finish(self, play: Play) -> None:
        """Enter the score of a game that has just ended."""
        self.archive.delete(f"game-{play.cabinet.name}")
        if play.ranked:
            play.placed = scores.enter(
                self.archive,
                play.cabinet,
                play.game,
                self.settings.player,
                self.token(),
            )

    def shelve(self, cabinet: Cabinet) -> None:
        """Make a save of a game in progress that is about to lose its place."""
        play = saves.load(self.archive, f"game-{cabinet.name}")
        if play and play.game.actions:
            record = saves.record_of(play, self.words("Interrupted game"))
            self.archive.write(f"save-interrupted-{cabinet.name}", record)
