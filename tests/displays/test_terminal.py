import asyncio

from minefield import screen
from minefield.course.examples import reference_names
from minefield.course.units import last_unit
from minefield.screen.desktop import local
from minefield.screen.desktop.terminal import Terminal


def drive(app, script):
    async def run():
        terminal = Terminal(app)
        async with terminal.run_test(size=(80, 24)) as pilot:
            await script(pilot, lambda name: str(terminal.query_one(name).content))

    asyncio.run(run())


def test_keys_and_clicks_play_the_game():
    game = reference_names(last_unit())["Game"]()

    async def script(pilot, text):
        await pilot.press("3", "down", "P")
        assert game.cursor == (1, 1)
        # The picture's border and padding come before its first character.
        await pilot.click("#picture", offset=(2 + 4 + 7 * 3, 1 + 3 + 7), button=3)
        assert game.flags == {(7, 7)}
        assert "Mines 14" in text("#picture")
        await pilot.press("up", "up", "c", "space")
        assert "You win" in text("#said")

    drive(game, script)


class Clumsy(screen.App):
    last = ""

    def draw(self):
        screen.print_at(0, 0, self.last)
        screen.say("[bold]plain[/]")

    def on_key(self, key):
        self.last = key
        while key == "w":
            pass
        print(1 / (key != "x"))


def test_errors_and_endless_loops_show_beside_a_game_that_plays_on(monkeypatch):
    monkeypatch.setattr(local, "PATIENCE", 0.5)

    async def script(pilot, text):
        await pilot.press("x")
        assert "divides by zero" in text("#remarks")
        await pilot.press("w")
        assert 'while key == "w"' in text("#remarks")
        await pilot.press("a")
        assert (text("#picture")[0], text("#remarks")) == ("a", "1.0")
        assert text("#said") == "[bold]plain[/]"

    drive(Clumsy(), script)
