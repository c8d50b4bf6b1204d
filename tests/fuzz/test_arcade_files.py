"""Whatever a player hands the arcade can be played on, or is refused and kept."""

import json
import os
import unicodedata
from functools import cache
from pathlib import Path

from minefield.arcade.archive import Archive, seal
from minefield.arcade.cabinets import CABINETS
from minefield.decoding import text_of
from minefield.displays.arcade import sets
from minefield.displays.arcade.page import MirrorStore
from minefield.engine import new_game, restore_game, save_game
from minefield.engine.layout import read_layout
from minefield.engine.refusal import Refusal
from minefield.errors import MinefieldError
from tests.arcade.player import Player, on_board
from tests.fuzz.changes import damaged, relaid, resaved, reshaped, spoiled, strictly
from tests.fuzz.running import fuzzed, refused

BOTH = ("read", "refused")


def any_board(luck):
    width = luck.randint(2, 6)
    return tuple(
        "".join(luck.choices("...*", k=width)) for _ in range(luck.randint(2, 5))
    )


def typed(luck, rows):
    quote, gap = luck.choice(["", "", '"']), luck.choice(["", " ", ",", ";", "\t", "|"])
    text = "\n".join(gap.join(quote + cell + quote for cell in row) for row in rows)
    text = text.replace("...", luck.choice(["...", "…"]))
    return luck.choice(["{}", "```\n{}\n```", "  {}  "]).format(text)


@fuzzed(500)
def test_a_board_typed_and_saved_another_way_is_the_same(luck):
    rows = any_board(luck)
    assert read_layout(text_of(resaved(luck, typed(luck, rows)))) == rows


@fuzzed(1500, meeting=BOTH)
def test_a_damaged_board_is_refused_or_has_every_mine_that_was_typed(luck):
    try:
        text = text_of(damaged(luck, typed(luck, any_board(luck))))
    except ValueError as error:
        return refused(error)
    try:
        game = new_game(luck.choice(list(CABINETS)), layout=text)
    except Refusal as error:
        return refused(error)
    assert game.mines == unicodedata.normalize("NFKC", text).count("*")
    game.dig(game.height - 1, game.width - 1)
    assert restore_game(save_game(game)).rows() == game.rows()
    return "read"


@cache
def played(rules):
    game = new_game(rules, seed=3)
    game.dig(2, 2, within=(0, 0, 5, 5))
    game.tick(1.5)
    game.mark(*min(game.field.mines))
    return save_game(game)


@fuzzed(1200, meeting=BOTH)
def test_a_reshaped_record_of_a_game_is_refused_or_can_be_saved_again(luck):
    try:
        record = json.loads(reshaped(luck, played(luck.choice(list(CABINETS)))))
    except (ValueError, RecursionError):
        return "not JSON"
    try:
        game = restore_game(record)
    except Refusal as error:
        return refused(error)
    assert game.setup.seed == record["setup"]["seed"]
    game.dig(0, 0)
    twin = restore_game(json.loads(json.dumps(save_game(game))))
    assert (twin.rows(), twin.time, twin.score) == (game.rows(), game.time, game.score)
    return "read"


@cache
def records():
    """One record of every kind, all of which `tour` opens."""
    player = on_board("psion", ".*").keys("enter right space").choose("sign")
    player.fill(name="Zoë").choose("title", "setup").fill(width=5, height=4, mines=6)
    player.options(cell_size="small", tiles="ember").keys("enter").wait(2).save("Café")
    return player.store.records


def tour(store):
    """Visit each screen that shows a record, and return all that was shown."""
    player, shown = Player(store=store), []

    def go(*ids):
        for name in ids:
            while player.panel in ("notice", "pause"):
                shown.append(player.text)
                player.keys("enter")
            if not player.panel:
                shown.append(player.keys("right").field)
                player.keys("m")
            item = next((i for i in player.items if i.startswith(name)), "gone")
            shown.append(player.do("choose", id=item).view["panel"])

    go("psion", "title", "scores", "close", "options", "ok", "restore", "save-", "ok")
    go("close", "title", "standard", "options", "cancel", "restore")
    return shown


@fuzzed(200)
def test_a_record_saved_another_way_is_the_same(luck):
    envelope = json.loads(luck.choice(list(records().values())))
    store = MirrorStore({"key": ""})
    store.read = lambda key: resaved(luck, relaid(luck, envelope))
    assert Archive(store).read("key", lambda data: data) == envelope["data"]


@fuzzed(1500, meeting=BOTH)
def test_a_spoiled_record_is_never_read_as_something_else(luck):
    envelope = json.loads(luck.choice(list(records().values())))
    data, store = spoiled(luck, envelope), MirrorStore({"key": "as it was"})
    store.read = lambda key: data
    archive = Archive(store)
    if (found := archive.read("key", lambda data: data)) is None:
        assert list(store.records.values()) == ["as it was"]
        [problem] = archive.problems
        return refused(problem)
    assert found == envelope["data"]
    return "read"


@fuzzed(300, meeting=BOTH)
def test_a_sealed_record_of_any_shape_can_be_played_on_or_is_set_aside(luck):
    key = luck.choice(sorted(records()))
    try:
        content = json.loads(reshaped(luck, [json.loads(records()[key])["data"]]))
        text = seal(content[0]).decode()
    except (ValueError, RecursionError, LookupError, TypeError):
        return "not JSON"
    store = MirrorStore(records() | {key: text})
    shown = json.dumps(tour(store), allow_nan=False, ensure_ascii=False)
    assert shown.isprintable() and "\\u00" not in shown
    aside = {k: text for k, text in store.records.items() if k.startswith("damaged-")}
    assert aside in ({}, {f"damaged-1-{key}": text})
    assert bool(aside) == ("set aside" in shown)
    return "refused" if aside else "read"


BASES = {"tiles": "stone", "sounds": "beeper"}
OWN_SETS = {
    "tiles": {
        "grid": "#102030",
        "tiles": {"F": {"ink": "#ffd43b", "raised": False, "art": ["#.o....."] * 8}},
    },
    "sounds": {
        "wave": "sine",
        "ring": 0.5,
        "bell": ["win"],
        "sounds": {"win": "C4:0.1 - F#5"},
    },
}


def own_set(kind):
    name = {"en": "School", "pt_BR": "Colégio"}
    return {"version": 1, "name": name, "based_on": BASES[kind], **OWN_SETS[kind]}


def loaded(kind, data):
    folder, base = Path(os.environ["MINEFIELD_HOME"], kind, kind), f"{BASES[kind]}.json"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / base).write_bytes((sets.FOLDER / kind / base).read_bytes())
    (folder / "own.json").write_bytes(data)
    return (sets.tile_sets if kind == "tiles" else sets.sound_sets)(folder)["own"]


@fuzzed(60)
def test_a_set_saved_another_way_is_the_same(luck):
    kind = luck.choice(list(BASES))
    clean = loaded(kind, json.dumps(own_set(kind)).encode())
    assert loaded(kind, resaved(luck, relaid(luck, own_set(kind)))) == clean


@fuzzed(800, meeting=BOTH)
def test_a_spoiled_set_is_refused_by_name_or_is_fit_for_both_displays(luck):
    kind = luck.choice(list(BASES))
    data = spoiled(luck, own_set(kind))
    try:
        found = loaded(kind, data)
    except MinefieldError as error:
        _, _, cause = str(error).partition("own.json: ")
        return refused(cause)
    if not list(sets.doubts(Path(os.environ["MINEFIELD_HOME"], kind))):
        strictly(data)
    json.dumps(found, allow_nan=False)  # The page's JSON.parse has no NaN.
    for name in found["name"].values():
        assert name.strip()
        assert not {"Cc", "Cs"} & set(map(unicodedata.category, name))
    if kind == "tiles":
        assert found["tiles"]["F"].get("raised") in (True, False, None)
        assert len("".join(found["tiles"]["F"]["art"])) in (0, 64)
    else:
        assert all(0 <= hertz < 9000 for hertz, _ in found["sounds"]["win"])
    return "read"


def test_the_tour_shows_every_record():
    shown = json.dumps(tour(MirrorStore(dict(records()))), ensure_ascii=False)
    assert all(words in shown for words in ("Zoë", "Café", "ember", "5\u00d74"))
