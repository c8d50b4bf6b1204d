import asyncio
import os
import signal
import sys

import pytest

from minefield.arcade import start
from minefield.arcade.cabinets import CABINETS
from minefield.arcade.link import invite
from minefield.cli import main
from minefield.displays.arcade.page import MirrorStore
from minefield.displays.arcade.terminal.app import ArcadeApp
from tests.arcade.player import SOUNDS, TILES, new_arcade

WINNING_KEYS = {
    "classic": "space",
    "spectrum": "space",
    "minefinder": "space right right f",
    "psion": "right right space",
    "kaboom": "6 6 space",
}


def run(script, wanted="", size=(80, 24)):
    arcade = new_arcade(MirrorStore({}))
    start(arcade, wanted)

    async def play():
        async with ArcadeApp(arcade, TILES, SOUNDS).run_test(size=size) as pilot:
            await script(pilot)

    asyncio.run(play())


async def screen(pilot):
    await pilot.pause()
    return "\n".join(
        strip.text for strip in pilot.app.screen._compositor.render_strips()
    )


@pytest.mark.parametrize("rules", CABINETS)
def test_each_game_is_won_by_keys_and_lost_by_mouse(rules):
    async def script(pilot):
        await pilot.press(*WINNING_KEYS[rules].split())
        assert "You win!" in await screen(pilot)
        await pilot.press("n")
        await pilot.pause()
        await pilot.click("FieldView", (11, 1) if rules == "spectrum" else (7, 0))
        shown = await screen(pilot)
        assert "You lose" in shown and "[!]" in shown

    run(script, invite(rules, board="..*"))


def test_right_click_flags_and_middle_click_chords():
    async def script(pilot):
        for x, button in (4, 1), (1, 3), (4, 2):
            await pilot.click("FieldView", (x, 0), button=button)
        assert " F [1] 1  ■  ■" in await screen(pilot)

    run(script, invite("classic", board="*..*."))


def test_menus_take_the_mouse_and_a_name_is_not_markup():
    async def script(pilot):
        await pilot.press("m")
        lines = (await screen(pilot)).splitlines()
        await pilot.click(
            offset=(6, next(y for y, t in enumerate(lines) if "Save" in t))
        )
        await pilot.pause()
        await pilot.press(*"[/b]n", "enter")
        assert "Saved as “[/b]n”" in await screen(pilot)
        await pilot.press("m", "down", "down", "down", "down", "enter")
        assert "> [/b]n" in await screen(pilot)

    run(script, invite("classic", board="..*"))


def test_the_arrows_scroll_a_long_text():
    async def script(pilot):
        await pilot.press("h")
        assert "Gamepad" not in await screen(pilot)
        await pilot.press(*["down"] * 4)
        assert "Gamepad" in await screen(pilot)

    run(script, "rules=psion&seed=1", size=(80, 14))


def test_bombs_step_by_ten():
    async def script(pilot):
        await pilot.press("o", "right", "right", "right", "left", "enter")
        assert "Bombs: 70" in await screen(pilot)

    run(script, "rules=kaboom")


def test_a_board_can_be_typed():
    async def script(pilot):
        await pilot.press(*["down"] * 6, "enter", *".*", "enter", *"..", "tab", "enter")
        await pilot.press("space")
        assert "[1] ■" in await screen(pilot)

    run(script, "rules=classic")


def test_a_large_field_scrolls_with_the_cursor():
    async def script(pilot):
        await pilot.press(*["right"] * 15, *["down"] * 12, "f")
        assert "[F" in await screen(pilot)

    run(script, invite("classic", board=("." * 199 + "*\n") * 200), size=(40, 12))


@pytest.mark.posix
@pytest.mark.parametrize("how", ["ctrl+c", "SIGTERM"])
def test_the_command_restores_the_terminal_and_the_game(tmp_path, how):
    import pexpect

    def spawn(*arguments):
        home = {"MINEFIELD_HOME": str(tmp_path), "LANGUAGE": "en"}
        command = ["-m", "minefield", "play", *arguments]
        return pexpect.spawn(sys.executable, command, env=os.environ | home, timeout=30)

    (tmp_path / "board.txt").write_text(".*.\r\n", "utf-16")
    game = spawn("--rules", "Spectrum", "--board", str(tmp_path / "board.txt"))
    game.expect("Safe left")
    game.send(" ")
    game.expect_exact("[1]")
    game.sendintr() if how == "ctrl+c" else game.kill(signal.SIGTERM)
    game.expect(pexpect.EOF)
    for undone in b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1003l":
        assert undone in game.before
    assert game.wait() == 0
    with spawn() as game:
        game.expect_exact("[1]")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--rules chess", "rules must be one of"),
        ("--rules psion --level easy", "level must be one of"),
        ("--seed -1", "seed must be"),
        ("--board missing.txt", "cannot read 'missing.txt'"),
        ("--board ragged.txt", "ragged"),
        ("--link ?seed=1", "names no game"),
        ("--link ?rules=psion --seed 1", "by itself"),
        ("", "needs a terminal"),
    ],
)
def test_a_bad_command_gets_one_line(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ragged.txt").write_text("..\n*")
    assert main(["play", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_coach_hints_shows_the_odds_and_reviews():
    async def script(pilot):
        await pilot.press("down", "space", "?")
        shown = " ".join((await screen(pilot)).split())
        assert "[✓]" in shown and "Dig at row 1, column 3." in shown
        await pilot.press("%", "left", "left")
        assert "33]33  ✓" in await screen(pilot)
        await pilot.press("space", "r")
        assert "not down to luck" in " ".join((await screen(pilot)).split())
        await pilot.press("b")
        assert "Move 1 of 2." in await screen(pilot)

    run(script, invite("classic", board="*..\n..."))


def test_a_new_game_asks_first_and_a_second_escape_does_not_sweep():
    async def script(pilot):
        await pilot.press("space", "n")
        assert "Give up the game in progress?" in await screen(pilot)
        await pilot.press("escape", "escape")
        shown = await screen(pilot)
        assert "[1] ■  ■" in shown and "To sweep now, press W." in shown

    run(script, invite("minefinder", board=".*."))


def test_the_arrows_point_to_what_a_narrow_terminal_hides():
    async def script(pilot):
        assert ":-) →  " in await screen(pilot)
        await pilot.press("ctrl+right")
        await pilot.pause()
        assert ":-) ←  " in await screen(pilot)

    run(script, "rules=psion&seed=1", size=(40, 14))
