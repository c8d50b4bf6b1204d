import pytest

from minefield.arcade.cabinets import CABINETS
from minefield.engine import solver
from tests.arcade.player import Player, on_board


def lights(player):
    return {(row, col): why for row, col, why in player.view["field"]["lights"]}


def odds(player):
    return [risk for _, _, risk in player.view["field"]["odds"]]


def said(player):
    return player.view["message"]


@pytest.mark.parametrize("language", ["en", "pt-BR"])
@pytest.mark.parametrize(
    "link",
    [
        "rules=classic&level=intermediate&open=3-3",
        "rules=spectrum&level=hard&cascade=off",
        "rules=minefinder&level=hard&open=3-3",
        "rules=psion&width=24&height=10&mines=45&open=3-3",
        "rules=kaboom&mines=100&decrement=on",
        "rules=kaboom&mines=60&mode=scan",
    ],
)
def test_doing_as_the_hints_say_wins_a_no_guess_game_unranked(link, language):
    player = Player(f"{link}&seed=3&no_guess=on", languages=[language])
    while player.view["screen"] == "play":
        before = player.game.rows()
        why = lights(player.keys("?")).get(player.cursor)
        assert "{" not in said(player)
        player.do("command", name={"safe": "dig", "mine": "mark", None: "scan"}[why])
        assert player.game.rows() != before and not lights(player)
        player.do("show")  # Any input finishes a slow scan.
    assert player.game.status == "won"
    assert not [key for key in player.store.records if key.startswith("score-")]
    assert "{" not in said(player.keys("r l")) and player.view["screen"] == "review"


def test_a_hint_lights_its_number_and_says_why():
    player = on_board("classic", "*..*..*").click(0, 1).click(0, 2).keys("?")
    assert said(player) == (
        "The 1 at row 1, column 2 still needs one mine, and has only one cell left "
        "for it. Put a flag at row 1, column 1. This game is not ranked."
    )
    assert lights(player) == {(0, 1): "number", (0, 0): "mine"}
    assert "Not ranked" in player.again().keys("enter").view["level"]


@pytest.mark.parametrize(
    ("board", "dug", "reason", "cursor"),
    [
        ("*..* ....", 4, "That is all the second number needs", (0, 2)),
        ("*.*. ....", 3, "hold only one mine. So its other cells are mines", (0, 2)),
        ("*... ....", 1, "Every way to place that many", (0, 2)),
    ],
)
def test_a_harder_hint_names_the_cell_to_play(board, dug, reason, cursor):
    player = on_board("classic", board)
    for col in range(dug):
        player.click(1, col)
    assert reason in said(player.keys("?")) and player.cursor == cursor


def test_a_hint_says_to_lift_a_wrong_flag():
    player = on_board("spectrum", "..*", cascade="off").click(0, 0)
    assert "Lift the flag at row 1, column 2" in said(
        player.click(0, 1, "right").keys("?")
    )


def test_with_nothing_certain_the_hint_is_a_guess():
    player = on_board("classic", "*. ..").click(1, 1).keys("?")
    assert "Nothing is certain" in said(player) and "33%" in said(player)
    assert lights(player) == {player.cursor: "guess"}


def test_the_first_dig_is_known_to_be_safe():
    player = Player("rules=classic&seed=1").keys("?")
    assert "first dig is always safe" in said(player)
    assert odds(player.keys("%")) == [0] * 81
    player.keys("space").click(*min(player.game.field.mines))
    assert "first dig is always safe" in said(player.keys("r f"))


def test_the_odds_follow_the_game_and_do_not_outlast_it():
    player = on_board("classic", "*. ..").keys("%")
    assert odds(player) == [25] * 4 and "not ranked" in said(player)
    assert odds(player.click(1, 1)) == [33] * 3
    assert odds(player.keys("%")) == []
    assert odds(player.keys("%").click(0, 0)) == []
    assert odds(player.keys("n")) == [] and player.arcade.play.ranked


def test_the_menu_has_the_coach_for_a_gamepad():
    player = on_board("classic", "*. ..").keys("pad_start")
    player.keys("pad_down " * list(player.items).index("hint") + "pad_a")
    assert player.panel is None and "guess" in lights(player).values()


def test_a_position_past_the_work_limit_gets_no_answer(monkeypatch):
    def give_up(*_, **__):
        raise solver.WorkLimitError

    for name in "hint", "probabilities", "review":
        monkeypatch.setattr(solver, name, give_up)
    player = on_board("classic", "*. ..")
    assert "too tangled" in said(player.keys("?")) and not lights(player)
    assert "too tangled" in said(player.keys("%")) and not odds(player)
    assert "too tangled" in said(player.keys("space r"))


@pytest.mark.parametrize("rules", CABINETS)
def test_a_review_steps_back_from_an_unlucky_loss(rules):
    player = on_board(rules, "*. ..").click(1, 1).click(0, 0).keys("r")
    assert said(player).startswith("Move 2 of 2. You dug at row 1, column 1.")
    assert said(player).endswith("none was safer. This loss was bad luck.")
    assert (player.field, lights(player)) == ("## #1", {(0, 0): "move"})
    assert odds(player.keys("%")) == [33] * 3
    assert (player.keys("b b").field, odds(player)) == ("## ##", [25] * 4)
    assert "25%" in said(player) and "loss" not in said(player)
    assert player.click(0, 1).keys("space").counters == {"Review": "2/2"}
    assert player.keys("escape").panel == "end" and "!" in player.field


def test_a_review_does_not_blame_a_player_for_following_a_bold_hint():
    player = on_board("classic", "*.. ..*").click(1, 0).keys("?")
    assert "50%" in said(player) and player.cursor == (1, 2)
    assert "the same guess" in said(player.click(1, 2).keys("r"))


def test_a_review_shows_the_safe_move_that_was_missed():
    player = on_board("classic", "*.. ...").click(1, 0).click(0, 0).keys("r")
    assert "There was a safe move at row 1, column 3." in said(player)
    assert "not down to luck" in said(player) and lights(player)[1, 2] == "safe"


@pytest.mark.parametrize(
    ("rules", "options", "key", "move"),
    [
        ("classic", {}, "c", "You chorded"),
        ("minefinder", {}, "w", "You swept"),
        ("kaboom", {"mode": "scan"}, "s", "You scanned"),
        ("kaboom", {}, "", "You used the defuser"),
    ],
)
def test_every_kind_of_move_is_judged(rules, options, key, move):
    player = on_board(rules, "*. ..", **options).click(1, 1).click(0, 1, "right")
    player.do("hover", cell=[1, 1]).keys(f"{key} r")
    assert move in said(player) and "67%" in said(player)


def test_a_loss_to_the_clock_is_not_blamed_on_the_last_move():
    player = on_board("minefinder", "*. ..").click(1, 1).wait(120).keys("r")
    assert "lost to the clock" in said(player) and "luck" not in said(player)


def test_a_review_does_not_cost_a_win_its_place():
    player = on_board("classic", "..*").keys("space r")
    assert "You won." in said(player)
    assert "Number 1" in player.keys("escape").text


def test_no_guessing_is_an_option_that_links_and_saves_carry():
    player = Player("rules=classic").choose("options").fill(no_guess="on")
    player.choose("expert").keys("space")
    assert player.view["level"] == "Expert · No guessing"
    mines = player.game.field.mines
    link = player.do("command", name="share").items["link"]["value"]
    assert "no_guess=true" in link
    assert Player(link).game.field.mines == player.again().game.field.mines == mines
    player.choose("close").do("command", name="board").fill(board="*.").keys("y")
    assert player.view["level"] == "Own board"


def test_where_no_field_can_be_made_the_player_is_told():
    link = "rules=classic&seed=1&width=2&height=2&mines=1&no_guess=on"
    player = Player(link, languages=["pt"]).keys("space")
    assert "Não foi encontrado um campo de 2 por 2" in player.text
    assert player.choose("close").field == "## ##"


def test_a_large_dense_no_guess_field_is_refused_before_the_search():
    link = "rules=classic&seed=1&width=200&height=200&mines=20000&no_guess=on&open=0-0"
    assert "8000 mines at most" in Player(link).text
    player = Player("rules=classic").choose("options").fill(no_guess="on")
    player.choose("setup").fill(width="200", height="200", mines="8001")
    assert player.panel == "setup" and "8000 mines at most" in player.text
