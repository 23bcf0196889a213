import json
from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from scorekeeper.exchange.sheets.scores import OUT, are_running
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.recap import winners
from tests.exchange.sheets import (
    ACROSS,
    SHEETS,
    WORKED,
    answered,
    games,
    notes,
    question,
    reading_of,
    refusal,
    totals,
    totals_of,
)

pytestmark = pytest.mark.usefixtures("scorebook")

FIELD = json.loads((SHEETS / "field/expected.json").read_text(encoding="utf-8"))
# The question that each of these raises, and its answer. The others raise none.
ANSWERS = {
    "bonus-zero.csv": {"numbers": "running", "wins": "lowest"},
    "one-answer.csv": {"numbers": "per round", "wins": "lowest"},
    "needless-question.csv": {"wins": "highest"},
    "absence-refused.csv": {"blanks 1.2.0 1 1+3": "joss came in round 2"},
    "long-headings.csv": {"year": "2024"},
    "side-by-side.csv": {"year": "2024"},
    "latecomer-wins.csv": {"latecomers": "house rule"},
}


@pytest.mark.parametrize("name", FIELD)
def test_sheets_from_the_field(name):
    content, wanted, answers = (
        (SHEETS / "field" / name).read_bytes(),
        FIELD[name],
        ANSWERS.get(name, {}),
    )
    if name == "list-in-cell.md":
        assert "holds several scores" in refusal(content)
        return
    found = answered(content, answers)
    if name == "latecomer-wins.csv":
        assert totals_of(found[0].game)["Joss"] == 95 + 75  # the worst total so far, and his rounds
    else:
        assert wanted.get("must_not_win") not in winners(found[0].game)
    got = {
        "games": [totals_of(saved.game) for saved in found],
        "dates": [str(saved.played_on) for saved in found],
        "rounds": len(found[0].game.past),
        "rules": found[0].game.rules.name,
    }
    assert {key: got[key] for key in got.keys() & wanted} == {
        k: wanted[k] for k in got.keys() & wanted
    }


@pytest.mark.parametrize(
    ("content", "asked", "answer", "result"),
    [
        (
            "Round,Ana,Ben|1,0,25|2,,0",
            "Row 3, column B (Ana): the cell has no score",
            "zero",
            (0, 25),
        ),
        ("Round,Ana,Ben|1,0,25|2,-,", "Row 3, column C (Ben): the cell has no", "zero", (0, 25)),
        ("Ana,Ben|0,25|-,|5,0", "Row 3, column B (Ben): the cell has no score", "zero", (5, 25)),
        ("Round,Ana,Ben|1,0,25|2,,|3,5,0", "Row 3, column C (Ben): the cell has", "zero", (5, 25)),
        ("Ana,Ben,Cy|0,5,15|5,0,5|0,5,", "has no points in round 3", "zero", (5, 10, 20)),
        ("Ana,Ben,Cy|75,5,15|5,60,5|20,5,", "Row 4, column C (Cy): the", "zero", (100, 70, 20)),
        ("Ana,Ben|0,5|5,0|0,|5,", "Row 4, column B (Ben): the cell has no score", "zero", (10, 5)),
        ("Ana,Ben|0,5|5,0|0,20|30,0|40,30|0,5", "may add up the rounds", "total", (35, 30)),
        ("Round,Ana,Ben|1,0,5|3,5,0", "is no round 2", "keep", (5, 5)),
        ("#,A,B,C|1,0,5,15|2,5,0,5|Fine,20,5", "“Fine” is not labelled", "bonus", (25, 10, 20)),
        ("#,A,B|1,0,5|2,15,0|Final,0,30", "“Final” does not add up", "round", (15, 35)),
        ("A,B,,C,D|0,5,,10,0|15,0,,0,20", "side by side", "two", (15, 5)),
        ("A,B|0,5|15,0|Tea,Break|0,20", "“Tea Break” in row 4", "left out", (15, 25)),
        ("Name,1,2,Rank|A,0,50,1|B,5,0,2", "says that A won", "highest", (50, 5)),
    ],
)
def test_a_doubt_is_a_question_and_its_answer_counts(content, asked, answer, result):
    content, plain = content.replace("|", "\n"), {"numbers": "per round", "year": "2024"}
    plain |= {"wins": "lowest"} if answer != "highest" else {}
    raised = question(content, **plain)
    assert asked in raised.text
    assert games(content, **plain, **{raised.key: answer})[0].game.totals == result


@pytest.mark.parametrize(
    ("content", "result"),
    [
        ("Player,1,2|Ana,0,40|Ben,25,", (40, 25)),
        ("Round,Player,Score|1,Ana,0|1,Ben,5|2,Ana,5", (5, 5)),
        ("Ana,Ben,Cy|,5,5|,10,5|5,5,|15,5,", (20, 25, 10)),
        ("Ana,Ben,Cy|30,,5|,25,40|,10,5|,60,15", (30, 95, 65)),
        ("#,Ana,Ben,Cy|1,0,5,-|2,15,0,-", (15, 5)),
    ],
)
def test_a_blank_or_a_mark_is_no_doubt_where_each_round_needs_one_out(content, result):
    [saved] = games(content.replace("|", "\n"), numbers="per round")
    assert (saved.game.totals, len(saved.game.at_table)) == (result, len(result))


def test_the_person_chooses_the_rules_also_where_the_highest_wins():
    dashes = (SHEETS / "titled-with-total.csv").read_bytes()
    for ref, rules in PRESETS.items():
        [saved] = games(dashes, rules=ref, contracts="points")
        assert (saved.game.totals, saved.game.over) == (tuple(WORKED.values()), True), ref
        assert (saved.game.rules == rules) == (ref not in ("telefunken", "frustration"))
        assert winners(saved.game) == ["Ana" if rules.direction > 0 else "Désirée"]
    assert "more rounds than Telefunken" in notes(dashes, rules="telefunken")
    assert question(dashes, rules="frustration").text.startswith("Contracts decide Frustration")


def test_any_role_can_be_changed():
    roles = reading_of(ACROSS).reading.roles
    dee = [key for key, role in roles.items() if role == "player"][-1]
    assert totals(ACROSS, **{dee: "left out"}) == [{"Ana": 210, "Ben": 285, "Cy": 265}]
    assert totals(ACROSS, **{"row 1.8": "left out"})[0]["Ana"] == 110
    [saved] = games(ACROSS, **{"row 1.8": "bonus"})
    assert (totals_of(saved.game), len(saved.game.past)) == (WORKED, 6)


def test_simulated_sheets_are_seldom_asked_about_and_hardly_ever_misread():
    random, outcomes = Random(0), Counter()
    for _ in range(3000):
        players, mark = random.randint(3, 6), random.choice([0, OUT])
        bonus = random.choice([0, 0, 0, -25]) if mark == 0 else 0
        rounds = [[5 * random.randint(1, 24) for _ in range(players)] for _ in range(7)]
        outs = [random.randrange(players) for _ in rounds]
        for line, out in zip(rounds, outs, strict=True):
            line[out] = bonus
        so_far = [
            list(line) for line in zip(*map(accumulate, zip(*rounds, strict=True)), strict=True)
        ]
        for running, lines in ((False, rounds), (True, so_far)):
            for line, out in zip(lines, outs if mark else (), strict=False):
                line[out] = OUT
            read = are_running(lines, [])
            outcomes[running, mark, "asked" if read is None else read == running] += 1
    assert outcomes[False, OUT, "asked"] < outcomes[False, OUT, True] / 20
    assert sum(count for (*_, how), count in outcomes.items() if how is False) == 0
