import json
import re
from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.exchange import archive, score_csv
from scorekeeper.rules.recap import winners
from scorekeeper.scorebook import batches, games, history, imports, players, wastebin
from scorekeeper.scorebook.batches import Batch
from scorekeeper.scorebook.stored_games import new_key
from tests.exchange.sheets import ACROSS, WORKED, notes, preview, question, save, totals_of
from tests.web.user import User, running


def facts(content):
    return " ".join(preview(content).facts())


@pytest.mark.parametrize("title", ["2020-02-20\n", ""])
def test_a_corrected_sheet_adds_nothing_after_a_merge_and_the_old_name_stays_gone(scorebook, title):
    save(title + ACROSS.replace("Ben", "Jon"))
    save("John,Ana\n0,5")
    old = archive.write(batches.everything())
    ids = {name: id for id, name in players.names().items()}
    players.merge(ids["Jon"], ids["John"])
    for content in (title + ACROSS.replace("Ben", "John"), old):
        assert not preview(content).adds_anything
    assert preview("Jon,Cy\n0,5").batch.games[0].game.names == ("John", "Cy")


def test_a_game_that_was_played_in_the_app_is_known_also_in_the_bin(scorebook):
    User(scorebook).start().play()
    [played] = batches.everything().games
    sheet = f"{played.played_on}\n{ACROSS}"
    assert facts(sheet) == "Already in the scorebook: 1 game."
    assert len(preview(sheet * 2).batch.games) == 1
    assert question(f"2001-01-01\n{ACROSS}").key == f"edited {played.key}"
    wastebin.put(played.key)
    assert "Already in the bin" in facts(sheet)


def test_two_identical_games_are_pointed_out(scorebook):
    assert "is there twice" in notes(ACROSS * 2, year="today")


def test_an_archive_brings_a_game_up_to_date_unless_it_has_diverged(scorebook):
    User(scorebook).start().play()
    [whole] = batches.everything().games
    wastebin.put(whole.key)
    wastebin.empty(wastebin.contents().mark)
    batches.add(Batch([replace(whole, game=replace(whole.game, log=whole.game.log[:9]))]))

    other = replace(whole, game=replace(whole.game, log=whole.game.log[1:]))
    assert "Differs from the scorebook’s copy" in facts(archive.write(Batch([other])))
    assert not preview(archive.write(Batch([other]))).adds_anything
    found = preview(archive.write(Batch([whole])))
    imports.save(key := new_key(), found.batch, found.updates)
    assert (games.load(whole.key), imports.find(key).updated) == (whole, 1)

    imports.undo(key)
    assert games.load(whole.key).game.log == whole.game.log[:9]
    assert not games.load(whole.key).game.over
    assert preview(archive.write(Batch([whole]))).updates


def imported(content, **choices):
    found = preview(content, **choices)
    found.save(key := new_key())
    return key


def test_an_import_that_was_undone_can_be_made_again_with_other_rules(scorebook):
    imports.undo(imported(ACROSS))
    assert players.known_names() == []
    imported(ACROSS, rules="liverpool")
    [saved] = batches.everything().games
    assert (saved.game.rules.name, saved.binned_at) == ("Liverpool Rummy", None)


def test_one_game_of_an_import_that_was_put_in_the_bin_stays_there(scorebook):
    sheet = f"2020-02-20\n{ACROSS}2020-02-21\n{ACROSS}"
    imported(sheet)
    wastebin.put(batches.everything().games[0].key)
    assert not preview(sheet).adds_anything


def test_undo_takes_back_a_latecomer_but_not_what_was_played_since(scorebook):
    sheet = "Ana,Ben,Cy\n0,25,\n40,0,\n0,15,90\n5,0,10"
    [whole] = preview(sheet).batch.games

    def up_to(entries, names=3):
        game = replace(whole.game, names=whole.game.names[:names], log=whole.game.log[:entries])
        return archive.write(Batch([replace(whole, game=game)]))

    imported(up_to(3, names=2))
    imports.undo(imported(up_to(11)))
    assert (games.load(whole.key).game.totals, [*players.names().values()]) == (
        (0, 25),
        ["Ana", "Ben"],
    )
    first = imported(up_to(11))
    imported(up_to(None))
    imports.undo(first)
    assert games.load(whole.key).game.totals == (45, 40, 100)


DATED = f"2020-02-20\n{ACROSS}"


def kept():
    return [saved for saved in batches.everything().games if not saved.binned_at]


def describe(key):
    details = {"played_on": date(2020, 3, 1), "place": "Cabin", "note": "Snow", "counts": False}
    history.describe(key, details, {})
    return details


@pytest.mark.parametrize(
    "mended",
    [
        DATED.replace("2,40", "2,45"),
        DATED.replace("02-20", "02-21"),
        DATED.replace("Dee", "Dea"),
        DATED.replace("2,40,0,5,35", "2,45,0,10,30"),
        ACROSS.replace("2,40", "2,45"),
        re.sub(r",\w+$", "", DATED, flags=re.M),
    ],
    ids=["a score", "the date", "a name", "three scores", "a score, with no date", "a column"],
)
def test_a_mended_sheet_replaces_its_game_if_told_to_and_undo_brings_that_back(scorebook, mended):
    imported(DATED)
    [old] = kept()
    assert question(mended).key == f"stored {old.key}"
    assert not preview(mended, stored="keep").adds_anything
    assert preview(mended, stored="add").replaced == []
    key = imported(mended, stored="replace")
    [new] = kept()
    assert new.key != old.key
    assert not preview(mended).adds_anything
    imports.undo(key)
    assert kept() == [old]


def test_the_same_sheet_read_another_way_is_offered_too(scorebook):
    imported(DATED, rules="shanghai", wins="highest", **{"all wins": ""})
    imported(DATED, stored="replace")
    assert [winners(saved.game) for saved in kept()] == [["Ana"]]
    assert facts(DATED) == "Already in the scorebook: 1 game."


@pytest.mark.parametrize("is_undone", [False, True])
def test_later_edits_outlast_a_replacement_and_a_fresh_import(scorebook, is_undone):
    key = imported(DATED)
    details = describe(kept()[0].key)
    assert not preview(DATED).adds_anything
    if is_undone:
        imports.undo(key)
    imported(DATED if is_undone else DATED.replace("2,40", "2,45"), stored="replace")
    [saved] = kept()
    assert {name: getattr(saved, name) for name in details} == details


def test_no_answer_for_all_replaces_a_game_that_was_scored_here(scorebook):
    User(scorebook).start().play()
    sheet = f"{kept()[0].played_on}\n{ACROSS.replace('2,40', '2,45')}"
    assert "scores entered here" in question(sheet, stored="replace").text


def test_a_phones_archive_with_no_list_of_players_adds_nothing_twice(scorebook):
    [whole] = preview(DATED).batch.games

    def from_a_phone(entries):
        game = replace(whole.game, log=whole.game.log[:entries])
        data = json.loads(archive.write(Batch([replace(whole, game=game)])))
        return json.dumps({key: data[key] for key in ("format", "version", "games")})

    for entries in (10, 10, None, None, 10):
        imported(from_a_phone(entries))
    assert [totals_of(saved.game) for saved in batches.everything().games] == [WORKED]
    assert sorted(players.names().values()) == [*WORKED]


def test_a_merged_name_still_means_its_player_after_a_move_by_archive(scorebook, tmp_path):
    save("2020-01-01\nJon,Ana\n0,5\n2020-01-02\nJohn,Bo\n0,5")
    ids = {name: id for id, name in players.names().items()}
    players.merge(ids["Jon"], ids["John"])
    players.rename(ids["Bo"], "Bo S.")
    moved = archive.write(batches.everything())
    with running(tmp_path / "new") as app, app.app_context():
        imported(moved)
        assert [players.find_or_add(name).name for name in ("Jon", "Bo")] == ["John", "Bo"]


@pytest.mark.parametrize("year", ["0001", "9999"])
def test_an_impossible_date_in_an_export_does_not_stop_it(scorebook, year):
    batch = preview(DATED).batch
    for data in (archive.write(batch), score_csv.write(batch.games)):
        data = re.sub(rb"2020(?=-02-20[^T])", year.encode(), data)
        assert preview(data, year="2020-02-20").batch.games[0].played_on == date(2020, 2, 20)
