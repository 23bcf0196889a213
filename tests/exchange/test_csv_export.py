import csv
import io
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from scorekeeper.exchange import FileError, archive, score_csv
from scorekeeper.rules import carrying
from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.checks.lineup import arrival_of
from scorekeeper.rules.entries import Adjustment, Carried, Join, Leave
from scorekeeper.rules.game import Game
from scorekeeper.rules.presets import FRUSTRATION, LIVERPOOL, PRESETS, SHANGHAI
from scorekeeper.rules.recap import winners
from scorekeeper.scorebook import batches, rulebook
from scorekeeper.scorebook.stored_games import SavedGame, Stamp
from tests.exchange.sheets import ACROSS, WORKED, games, notes, preview, refusal, save, xlsx
from tests.rules.table import Table, with_values

pytestmark = pytest.mark.usefixtures("scorebook")

NOW = datetime(2025, 3, 14, 19, tzinfo=UTC)


def stored(game, key="12e4567890123456"):
    stamps = {entry.id: Stamp("phone", NOW) for entry in game.log}
    return SavedGame(key, game, stamps, NOW, NOW.date())


def export(game):
    return score_csv.write([stored(game)])


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def sums(data):
    points = Counter()
    for row in rows_of(data):
        points[row["player"]] += int(row["points"] or 0)
    return dict(points)


def join(table, name):
    seat = len(table.game.names)
    table.enter(Join, round=table.round().number, seat=seat, after=table.round().seats[0])
    table.game = replace(table.game, names=(*table.game.names, name))


def test_the_worked_game_is_a_row_a_player_a_round():
    data = export(Table().play().game)
    assert data.startswith(
        b"\xef\xbb\xbfgame,date,round,contract,player,points,card_points,adjustments,went_out,"
        b"buys,cards,rules,scoring,ways,went_down,round_name,placed_by,counts,carried,"
        b"contracts_made,buys_left\r\n"
        b"game-12e4567890123456,2025-03-14,1,2 books,Ana,0,0,0,yes,"
    )
    assert (len(rows_of(data)), sums(data)) == (28, WORKED)
    [back] = games(data)
    assert (back.key, back.played_on) == ("12e4567890123456", date(2025, 3, 14))
    assert (back.game.rules, back.game.over) == (SHANGHAI, True)
    assert score_csv.write([back]) == data


def test_a_game_in_play_goes_as_far_as_it_has_got_and_a_missing_hand_is_blank():
    table = Table().play(2)
    assert len(rows_of(export(table.game))) == 8
    table.out("Ana")
    table.hand("Ben", "K 5")
    assert [row["points"] for row in rows_of(export(table.game))[8:]] == ["0", "15", "", ""]
    [back] = games(export(table.game))
    assert (back.game.current.number, back.game.current.missing) == (3, [2, 3])


def test_a_latecomers_start_and_a_bonus_are_adjustments_and_a_leaver_has_no_more_rows():
    table = Table().play(1)  # 0, 25, 80, 35
    join(table, "Eve")
    table.enter(Leave, round=2, seat=2)
    table.enter(Adjustment, round=2, seat=0, name="Exact cut", points=-50)
    table.out("Ana")
    for name in ("Ben", "Dee", "Eve"):
        table.hand(name, "K")
    rows = rows_of(export(table.game))[4:]
    assert [(r["player"], r["points"], r["card_points"], r["adjustments"]) for r in rows] == [
        ("Ana", "-50", "0", "-50"),
        ("Eve", "90", "10", "80"),
        ("Ben", "10", "10", "0"),
        ("Dee", "10", "10", "0"),
    ]
    [back] = games(export(table.game))
    assert back.game.totals == (-50, 35, 80, 45, 90)
    assert (back.game.at_table, back.game.rounds[1].own_points(4)) == ((0, 4, 1, 3), 10)


def test_unknown_buys_and_going_out_stay_unknown():
    data = score_csv.write(games(ACROSS))
    assert {(row["buys"], row["went_out"]) for row in rows_of(data)} == {("", "")}
    assert score_csv.write(games(data)) == data


def test_rules_guessed_for_an_import_are_not_offered_for_the_next_game():
    table = Table(rules=LIVERPOOL)
    table.out("Ana")
    [saved] = save(export(table.game).replace(b"2 books", b"1 run of 9"))
    assert (saved.game.buys_known, saved.game.rules.name[:8]) == (True, "Imported")
    assert rulebook.last_used() == SHANGHAI


def test_the_bin_is_left_out():
    assert rows_of(score_csv.write([replace(stored(Table().play().game), binned_at=NOW)])) == []


def test_an_export_of_nothing_imports_as_nothing():
    assert list(preview(score_csv.write([])).lines()) == ["No new games."]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-", "@A1", "'Ben", "007", "1e5", "TRUE", "May 5", "1-Mar", "3/4", "5 a"]
)
def test_a_name_that_a_spreadsheet_would_change_stays_text(name):
    table = Table(names=[name, 'May, "Jr" 2; Zoë'])
    table.out(name)
    first, second = rows_of(export(table.game))
    assert (first["player"], second["player"]) == (f"'{name}", 'May, "Jr" 2; Zoë')
    assert games(export(table.game))[0].game.names == table.game.names


def test_a_hand_that_looks_like_a_time_stays_text():
    table = Table(names=["Ana", "Ben"])
    table.out("Ana")
    table.hand("Ben", "5 A")
    assert rows_of(export(table.game))[1]["cards"] == "'5 A"
    assert games(export(table.game))[0].game.rounds[0].hands[1].cards == ("5", "A")


def resaved(data, day, separator=",", encoding="cp1252"):
    text = io.StringIO()
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig").replace("2025-03-14", day)))
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(data):
    def typed(text):
        return NOW.date() if text == "2025-03-14" else int(text) if text.isdigit() else text or None

    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    return xlsx({"Export": [list(map(typed, row)) for row in rows]})


@pytest.mark.parametrize(
    "excel",
    [
        lambda data: resaved(data, "3/14/2025"),
        lambda data: resaved(data, "14.03.2025", ";"),
        lambda data: resaved(data, "14/03/25", "\t", "utf-16"),
        as_workbook,
    ],
)
def test_it_imports_again_after_excel_has_saved_it(excel):
    data = export(replace(Table().play().game, names=("=1+1", "Ben", "Cy", "Désirée")))
    assert score_csv.write(games(excel(data))) == data


def test_sorting_the_rows_changes_no_total():
    header, *rows = export(Table().play().game).splitlines()
    assert sums(score_csv.write(games(b"\n".join([header, *sorted(rows)[::-1]])))) == WORKED


def test_importing_it_into_the_scorebook_that_made_it_adds_nothing():
    batches.add(batches.Batch([stored(Table().play(3).game)]))
    before = save(ACROSS)
    assert len(before) == 2
    assert save(score_csv.write(before)) == before


def test_games_that_someone_numbered_by_hand_are_known_by_their_scores():
    def numbered(game):
        return export(game).replace(b"game-12e4567890123456", b"1")

    save(numbered(Table().play().game))
    assert games(numbered(Table().play().game)) == []
    assert len(games(numbered(replace(Table().play().game, names=tuple("ABCD"))))) == 1


def test_card_values_choose_the_rules_and_unknown_ones_keep_the_scores():
    assert (
        games(export(replace(Table().play().game, first_rules=LIVERPOOL)))[0].game.rules
        == LIVERPOOL
    )
    game = Table(with_values(A=1, Joker=99)).play().game
    assert games(export(game))[0].game.totals == game.totals
    assert "does not hold house rules" in notes(export(game))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"Ben,25,25", b"Ben,30,25", "Row 3, column F (points): “30” is not card_points plus"),
        (b"Ben,25,25", b"Ben,25,2s", "Row 3, column G (card_points): “2s” is not a whole number"),
        (b"Ben,25,25,0,no", b"Ben,0,0,0,yes", "“Ben” is the second to go out of round 1"),
        (b"Ben,25,25", b"Ana,25,25", "“Ana” has two rows for round 1"),
        (b",1,2 books", b",9,2 books", "has no round 1"),
    ],
)
def test_an_edit_that_cannot_be_true_is_named(old, new, message):
    assert message in refusal(export(Table().play().game).replace(old, new))


@pytest.mark.parametrize("columns", [11, 15])
def test_the_csv_of_each_earlier_release_imports(columns):
    data = export(Table().play().game)
    rows = [row[:columns] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    csv.writer(text := io.StringIO()).writerows(rows)
    assert score_csv.write(games(text.getvalue())) == data


@pytest.mark.parametrize("name", ["", "Ours"])
@pytest.mark.parametrize("ref", PRESETS)
def test_final_totals_come_back_as_a_whole_game(ref, name):
    rules = replace(PRESETS[ref], name=name or PRESETS[ref].name)
    log = carrying.finished(rules, (90, -30, -60), (4, 10, 7) * rules.own_contracts)
    game = Game(rules, ("Ana", "Ben", "Cy"), 0, log, buys_known=False)
    assert [row["carried"] for row in rows_of(export(game))] == ["yes"] * 3
    [back] = (saved.game for saved in games(export(game)))
    assert (back.standings, back.over, back.ended_early) == (game.standings, True, False)
    assert (back.past[-1].carried, back.buys_known) == (True, False)
    assert name or back.rules == rules


def test_a_game_carried_through_round_3_and_played_on_comes_back():
    table = Table()
    table.enter(Carried, round=3, totals=(75, 110, 85, 75))
    assert games(export(table.game))[0].game.current.number == 4
    join(table, "Eve")
    table.buy("Ben")
    table.out("Dee")
    for name in ("Ana", "Ben", "Cy", "Eve"):
        table.hand(name, "K 5")
    data = export(table.game)
    assert [row["round"] for row in rows_of(data)] == ["3"] * 4 + ["4"] * 5
    [back] = games(data)
    assert (back.game.totals, back.game.carried.round) == ((90, 125, 100, 75, 125), 3)
    assert (back.game.current.number, score_csv.write([back])) == (5, data)


def test_a_game_that_is_not_counted_stays_so():
    game = stored(Table().play().game)
    for counts in (True, False):
        assert games(score_csv.write([replace(game, counts=counts)]))[0].counts == counts


@pytest.mark.parametrize("name", ["Ours", FRUSTRATION.name])
@pytest.mark.parametrize(("by_contracts", "winner"), [(True, "Ana"), (False, "Ben")])
def test_own_contracts_decide_as_they_did_under_rules_that_are_not_known(
    name, by_contracts, winner
):
    rounds = FRUSTRATION.rounds[:2]
    rules = replace(FRUSTRATION, name=name, rounds=rounds, placed_by_contracts=by_contracts)
    table = Table(rules, names=["Ana", "Ben"])
    table.enter(Adjustment, round=1, seat=0, points=500)
    for _ in rounds:
        table.out("Ana")
        table.hand("Ben", "5")
    [back] = games(export(table.game))
    assert (winners(table.game), winners(back.game), back.game.over) == ([winner], [winner], True)


def any_game(chance):
    rules = replace(chance.choice(list(PRESETS.values())), buy_points=chance.choice([0, 0, 5]))
    table = Table(
        replace(rules, name="Ours") if rules.buy_points and chance.random() < 0.5 else rules
    )
    if chance.random() < 0.2:
        made = (1, 2, 0, 1) * rules.own_contracts
        table.enter(Carried, round=2, totals=(5, 20, -10, -15), made=made, confirmed=True)
    for _ in range(chance.randrange(5, 120)):
        if not (round := table.round()):
            break
        seat, roll = chance.choice(table.game.seats), chance.random()
        name, at = table.game.names[seat], {"round": round.number, "seat": seat}
        with suppress(RefusedError):
            if roll < 0.03:
                join(table, f"Late {len(table.game.names)}")
            elif roll < 0.07:
                table.enter(Leave, **at)
            elif roll < 0.15:
                table.enter(arrival_of(table.game, seat), after=round.seats[0], **at)
            elif roll < 0.2:
                table.enter(Adjustment, points=chance.choice([-50, 10, 9999]), **at)
            elif roll < 0.3:
                table.buy(name)
            elif roll < 0.305:
                table.end()
            elif not round.ending:
                table.out(name if roll < 0.9 else None)
            else:
                cards = " ".join(chance.choices(["2", "9", "K", "A", "Joker"], k=3))
                table.hand(table.game.names[round.missing[0]], cards)
    return table.game


def test_any_game_adds_up_and_comes_back():
    def facts(game):
        places = {game.names[seat]: each.place for seat, each in game.standings.items()}
        # Rules that this scorebook lacks come back as the points alone.
        columns = (
            [*score_csv.COLUMNS, *score_csv.LATER_COLUMNS]
            if is_known
            else ["round", "player", "points"]
        )
        return game.over, places, sorted([row[c] for c in columns] for row in rows_of(export(game)))

    for seed in range(50):
        game = any_game(random.Random(seed))
        data, is_known = export(game), game.rules in PRESETS.values()
        if rows_of(data):
            assert sums(data) == {game.names[s]: game.totals[s] for s in game.players}, seed
            batch = preview(data).batch
            assert facts(batch.games[0].game) == facts(game), seed
            assert archive.read(archive.write(batch)).games == batch.games, seed


def test_any_edit_ends_in_sound_games_or_a_refusal():
    read = []
    for seed in range(50):
        chance = random.Random(seed)
        header, *rows = csv.reader(io.StringIO(export(any_game(chance)).decode()))
        rows = [row for row in rows if chance.random() < 0.9]
        for row in chance.sample(rows, min(len(rows), 2)):
            row[chance.randrange(len(row))] = chance.choice(["", "1", "2", "yes", "Ana", "Zoe"])
        csv.writer(text := io.StringIO()).writerows([header, *rows])
        with suppress(FileError):
            read.append(preview(text.getvalue()).batch)
    assert len(read) > 20
    for batch in read:
        assert archive.read(archive.write(batch)).games == batch.games
