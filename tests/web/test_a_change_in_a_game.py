"""From when, and for how long: what a change of house rules does beyond its own game."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import event, select

from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import games
from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow, HouseRulesRow
from tests.command import run
from tests.web.forms import fields_of
from tests.web.test_house_rules import OURS, edit, keep, offered, own
from tests.web.user import User, running, text_of


def preview(user, **changes):
    return edit(user, f"{user.url}/rules/edit", **changes)


def change(user, how_long, from_round=2, **changes):
    form = fields_of(preview(user, **changes)) | {"from_round": from_round, "how_long": how_long}
    assert user.post(f"{user.url}/rules/edit", **form).status_code == 303
    return form


def rematch(user):
    user.enter("early_end")
    user.url = user.post(f"{user.url}/rematch").location
    return user.game


def filed(user):
    """Each game's records, and whether it is marked."""
    with user.app.app_context():
        query = select(GameRow.rules_key, GameRow.rules_changed).order_by(GameRow.id)
        return db.session.execute(query).all()


def starts(page):
    return re.findall(r'name="from_round" value="(\d+)">([^<]+)', page.text)


def test_from_when_is_asked_only_if_it_makes_a_difference(user):
    user.start().play(1)
    assert starts(preview(user, penalty_cards=1)) == [("2", "Change the rules")]
    both = [("2", "From this round"), ("1", "The whole game")]
    assert starts(preview(user, values__of_Joker=25)) == both
    user.enter("went_out", round=2, seat=0)
    assert ("3", "From the next round") in starts(preview(user, values__of_Joker=25))


def test_a_finished_game_may_be_left_as_it_is(user):
    totals = user.start().play().game.totals
    assert starts(preview(user, values__of_Joker=25))[0] == ("8", "From the next game")
    change(user, "always", 8, values__of_Joker=25)
    assert (user.game.totals, offered(user)[0].values["Joker"]) == (totals, 25)
    assert filed(user) == [(SHANGHAI.fingerprint, False)]


def test_just_tonight_lasts_through_rematches_and_no_further(user):
    user.start(rules=keep(user, OURS), ace=15).play(1)
    usual = user.game.rules
    every = {f"rounds-{n}-{k}": v for n in range(6) for k, v in (("buy_limit", 4), ("wild", 2))}
    change(user, "tonight", values__of_2=20, everywhere="buy_limit wild", **every)
    assert user.game.rounds[0].rules == OURS.rounds[0]
    for _ in range(2):
        rules = rematch(user).rules
        assert {(round.buy_limit, round.wild) for round in rules.rounds} == {(4, "2")}
        assert rules.values["2"] == 20
    assert offered(user)[0] == replace(usual, name="Ours (changed)")
    assert list(own(user).values()) == [OURS]
    # The first game ended before any round was played under the change.
    assert filed(user) == [(usual.fingerprint, marked) for marked in (False, True, True)]


def test_from_now_on_saves_only_that_change_and_the_family_keeps_its_records(user):
    ref = keep(user, OURS)
    user.start(rules=ref).play(1)
    change(user, "tonight", buy_points=2)
    change(user, "always", values__of_Joker=25)
    agreed = replace(OURS, values=OURS.values | {"Joker": 25})
    assert (own(user), offered(user)[0]) == ({ref: agreed}, agreed)
    edit(user, f"/rules/{ref}/edit", notes="Tea at four")
    user.start(joker=25)
    assert filed(user) == [(OURS.fingerprint, True), (OURS.fingerprint, False)]
    user.start(joker=30)
    assert filed(user)[-1][0] != OURS.fingerprint


def test_from_now_on_gives_a_preset_a_name_and_leaves_out_a_dropped_round(user):
    url = f"{user.start().play(1).url}/rules/edit"
    form = {n: v for n, v in fields_of(user.get(url)).items() if not n.startswith("rounds-5")}
    shown = user.post(url, **form | {"buy_points": 2})
    assert re.search("for this game only.* Saved in Our Shanghai", text_of(shown))
    for _ in range(2):
        made = user.post(url, **fields_of(shown) | {"from_round": 2, "how_long": "always"})
        assert made.status_code == 303
    agreed = replace(SHANGHAI, name="Our Shanghai", buy_points=2)
    assert (list(own(user).values()), rematch(user).rules) == ([agreed], agreed)
    assert [key == SHANGHAI.fingerprint for key, _ in filed(user)] == [False, True]


@pytest.mark.parametrize("other", [{"from_round": 1}, {"how_long": "always"}])
def test_going_back_to_choose_otherwise_is_not_ignored(user, other):
    url = f"{user.start().play(1).url}/rules/edit"
    form = change(user, "tonight", values__of_Joker=25)
    assert "undo it first" in user.post(url, **form | other).text
    user.enter("undo", target=user.game.rule_change.id)
    assert user.post(url, **form | {"from_round": 9}).status_code == 409
    user.post(url, **form)
    assert user.game.rules.values["Joker"] == 25


@pytest.mark.parametrize("format", ["json", "csv"])
def test_rounds_under_two_values_move_to_another_scorebook(user, tmp_path, format):
    user.start().play(1)
    change(user, "tonight", values__of_Joker=75)
    user.enter("went_out", round=2, seat=0)
    for seat in (1, 2, 3):
        user.enter("hand", round=2, seat=seat, cards="Joker")
    totals = user.game.totals
    rematch(user)
    file, data = tmp_path / f"scores.{format}", tmp_path / "other"
    file.write_bytes(user.get(f"/export.{format}").data)
    run("import", file, "--data-dir", data)
    with running(data) as app:
        other = User(app)
        with app.app_context():
            key = db.session.scalar(select(GameRow.key).filter_by(over=True))
            assert games.load(key).game.totals == totals == (0, 100, 155, 110)
        assert format == "csv" or sorted(filed(other)) == filed(user)


def test_the_work_for_new_game_grows_no_faster_than_the_saved_rules(user):
    def rows_read(sets):
        for number in range(len(own(user)), sets):
            edit(user, name=f"Set {number}")
        loaded = []

        def note(*_):
            loaded.append(1)

        event.listen(HouseRulesRow, "load", note)
        user.get("/app/pack")
        event.remove(HouseRulesRow, "load", note)
        return len(loaded)

    few = rows_read(3)
    assert 0 < rows_read(12) <= 4 * few
