from dataclasses import replace
from datetime import date

from scorekeeper.rules.checks import admit
from scorekeeper.rules.entries import Join
from scorekeeper.scorebook import demo

TODAY = date(2026, 3, 1)


def test_the_rules_would_have_let_in_every_entry_without_a_question():
    for saved in demo.family(25, TODAY).games:
        starters = saved.game.names[: len(saved.game.rounds[0].seats)]
        game = replace(saved.game, names=starters, log=())
        for entry in saved.game.log:
            game = admit(game, entry)
            if isinstance(entry, Join):
                game = replace(game, names=saved.game.names)
        assert game == saved.game


def test_it_is_always_the_same_year_of_games_with_one_in_play():
    family = demo.family(today=TODAY)
    assert family == demo.family(today=TODAY)
    games = [saved.game for saved in family.games]
    assert [game.over for game in games] == [True] * 59 + [False]
    assert {game.rules.name for game in games} == {"Shanghai", "Lake rules"}
    assert any(isinstance(entry, Join) for game in games for entry in game.log)
    assert all(0 < (TODAY - saved.played_on).days <= 365 for saved in family.games)
