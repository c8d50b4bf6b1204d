"""The panels of the home, title and end screens."""

from functools import partial

from minefield.arcade import commands, dialogs, forms, saves, scores
from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.panels import Item, Page, Panel
from minefield.arcade.playing import Play
from minefield.arcade.state import Arcade
from minefield.arcade.words import N_, languages
from minefield.engine import Game
from minefield.engine.rules import Level

_ENDINGS = {
    "": N_("You win!"),
    "mine": N_("Boom! You lose."),
    "time": N_("Out of time. You lose."),
    "wrong_mark": N_("No bomb there. You lose."),
}
_RATINGS = {3: N_("Perfect"), 2: N_("Close to par"), 1: N_("Cleared")}


def page_for(state: Arcade) -> Page | None:
    cabinet, play = state.cabinet, state.play
    if play:
        # No button is marked, so that a key meant for the field presses none of them.
        page = Page(partial(end, state, play), marker=None)
        return page if state.screen == "end" else None
    return Page(partial(title, state, cabinet) if cabinet else partial(home, state))


def home(state: Arcade) -> Panel:
    _ = state.words
    games = [
        Item(
            c.name,
            _(c.title),
            partial(state.go_to, c),
            (str(number),),
            _(c.blurb),
            tiles=c.tiles,
        )
        for number, c in enumerate(CABINETS.values(), start=1)
    ]
    leave = Item("quit", _("Quit"), partial(dialogs.ask_to_quit, state), ("q",))
    return Panel("home", _("Choose a game"), [*games, *_usual_items(state), leave])


def title(state: Arcade, cabinet: Cabinet) -> Panel:
    _ = state.words
    best = scores.tables(state.archive, cabinet)
    items = [
        _level_item(state, cabinet, number, level, best)
        for number, level in enumerate(cabinet.rules.levels, start=1)
    ]
    kept = saves.describe(state.archive, f"game-{cabinet.name}")
    if kept and kept.has_work:
        carry_on = partial(resume, state, cabinet)
        detail = _("Your game in progress")
        items.insert(0, Item("continue", _("Continue"), carry_on, detail=detail))
    for name, build, keys in (
        ("setup", forms.setup, ("s",)),
        ("instructions", dialogs.instructions, ("i",)),
        ("scores", dialogs.high_scores, ()),
        ("board", forms.own_board, ()),
    ):
        if name != "setup" or cabinet.setup:
            show = partial(state.open, partial(build, cabinet=cabinet))
            items.append(Item(name, commands.label(state, cabinet, name), show, keys))
    back = partial(state.go_to, None)
    items += [*_usual_items(state), Item("home", _("Other games"), back, ("escape",))]
    text = [_(cabinet.blurb), _(cabinet.origin) + "."]
    return Panel("title", _(cabinet.title), items, text, back=back)


def end(state: Arcade, play: Play) -> Panel:
    _, game, cabinet = state.words, play.game, play.cabinet
    facts = [
        _("Level: {level}.", level=level_name(state, play)),
        _("Moves: {moves}.", moves=game.moves),
    ]
    if cabinet.rules.has_clock:
        facts.append(_("Time: {seconds} s.", seconds=format(game.time, ".2f")))
    if cabinet.ranked_by == "score":
        facts.append(_("Score: {score}.", score=game.score))
    text = [" ".join(facts)]
    if rating := game.rating:
        stars = "★" * rating + "☆" * (3 - rating)
        par = _("Par: {par}.", par=game.par)
        verdict = _(_RATINGS[rating])
        text.append(f"{stars} {verdict}. {par}")
    if play.placed:
        text.append(_("Number {place} in the high scores!", place=play.placed[0]))
    if not play.ranked:
        text.append(_("This game is not ranked."))
    items = [
        commands.item(state, play, name)
        for name in ("new", "review", "sign", "scores", "share", "title")
        if commands.is_offered(play, name)
    ]
    items[0] = items[0]._replace(label=_("Play again"))
    leave = partial(state.go_to, cabinet) if cabinet.any_key_goes_on else None
    if leave:
        text.append(_("Press a key for the title screen."))
    return Panel("end", _(_ENDINGS[game.ending]), items, text, any_key=leave)


def level_name(state: Arcade, play: Play) -> str:
    setup = play.game.setup
    names = ["board" if setup.layout else setup.level.name]
    if setup.options.get("no_guess"):
        names.append("no_guess")
    return " · ".join(map(state.words.label, names))


def resume(state: Arcade, cabinet: Cabinet) -> None:
    """Go back to a cabinet's game in progress, or else to its title screen."""
    state.go_to(cabinet, saves.load(state.archive, f"game-{cabinet.name}"))


def _usual_items(state: Arcade) -> list[Item]:
    _ = state.words
    codes = list(languages())
    other = codes[(codes.index(_.language) + 1) % len(codes)]
    switch = partial(state.settings.change, {"language": other.lower()}, None)
    return [
        Item(
            "restore", _("Restore game"), partial(state.open, dialogs.restore), ("r",)
        ),
        Item("options", _("Options"), partial(state.open, forms.options), ("o",)),
        Item(
            "about", _("About and credits"), partial(state.open, dialogs.about), ("c",)
        ),
        Item("language", languages()[other], switch, ("l",)),
    ]


def _level_item(
    state: Arcade,
    cabinet: Cabinet,
    number: int,
    level: Level,
    best: dict[scores.Table, list[scores.Score]],
) -> Item:
    _ = state.words
    is_only = len(cabinet.rules.levels) == 1
    setup = state.setup(cabinet, level.name)
    facts = [
        f"{setup.level.width}\u00d7{setup.level.height}",
        f"{state.label('mines')}: {setup.level.mines}",
    ]
    if setup.options.get("no_guess"):
        facts.append(_.label("no_guess"))
    if setup.time_limit:
        facts.append("{}:{:02}".format(*divmod(setup.time_limit, 60)))
    if table := best.get(scores.table_for(setup, cabinet)):
        value = dialogs.score_text(state, cabinet, table[0].value)
        facts.append(_("Best: {best}", best=value))
    return Item(
        level.name,
        _("Start") if is_only else _.label(level.name),
        lambda: forms.start(state, Game(setup)),
        (str(number), f"f{number}"),
        " · ".join(facts),
        picked_first=cabinet.picks_level_first,
    )
