import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from scorekeeper.rules.cards import bands, read_cards
from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import FOR_THE_PHONE
from scorekeeper.rules.presets import CARIOCA, RUMMY, SHANGHAI


def test_shanghai_has_its_seven_contracts():
    assert [round.contract.words for round in SHANGHAI.rounds] == [
        "two books of 3",
        "one book of 3, one run of 4",
        "two runs of 4",
        "three books of 3",
        "two books of 3, one run of 4",
        "one book of 3, two runs of 4",
        "three runs of 4",
    ]
    assert [round.no_discard for round in SHANGHAI.rounds] == [False] * 6 + [True]
    assert bands(SHANGHAI.values) == [("2–7", 5), ("8–K", 10), ("Ace", 20), ("Joker", 50)]


def test_a_contract_of_any_lengths_is_named_and_drawn():
    contract = Contract(books=(3, 3, 4), runs=(4, 7, 13))
    assert contract.brief == "2 books, 1 book of 4, 1 run, 1 run of 7, 1 run of 13"
    melds = contract.example()
    assert [len(meld) for meld in melds] == [3, 3, 4, 4, 7, 13]
    assert [{rank for rank, _ in book} for book in melds[:3]] == [{"9"}, {"Q"}, {"5"}]
    for run in melds[3:]:
        assert len({suit for _, suit in run}) == 1
        assert " ".join(rank for rank, _ in run) in "A 2 3 4 5 6 7 8 9 10 J Q K A"


def test_every_house_rule_survives_being_stored():
    rules = HouseRules(
        name="Ours",
        rounds=(RoundRules(Contract((3,), (7,)), deal=13, buy_limit=None, no_discard=True),),
        values={**SHANGHAI.values, "2": 20},
        penalty_cards=1,
        buy_points=2,
        adjustments=(("Exact cut", -10),),
        shanghai_call=True,
        shanghai_points=5,
        latecomer="zero",
        joker_cap=((1, 1), (5, 2)),
        ace_may_be_low=False,
        notes="Twos are wild",
    )
    for each in (rules, replace(rules, joker_cap=()), SHANGHAI):
        assert HouseRules.from_data(json.loads(json.dumps(each.to_data()))) == each


def test_a_rounds_name_is_its_title_and_does_not_part_games():
    plain = replace(CARIOCA, rounds=tuple(replace(round, name="") for round in CARIOCA.rounds))
    assert [rules.rounds[9].title for rules in (CARIOCA, plain)] == ["Escala real", "one run of 13"]
    assert plain.fingerprint == CARIOCA.fingerprint


def test_rummy_from_before_its_ace_was_only_low_opens_unchanged_and_is_not_parted():
    stored = RUMMY.to_data()
    del stored["ace_may_be_high"]
    older = HouseRules.from_data(stored)
    assert (older.ace_may_be_high, older.fingerprint) == (True, RUMMY.fingerprint)


def test_cards_are_read_as_people_type_them():
    assert read_cards(" k,Q  10\tace * JOKER") == ("K", "Q", "10", "A", "Joker", "Joker")
    with pytest.raises(ValueError, match="“11” is not a card"):
        read_cards("K 11")


def test_the_phones_limits_are_freshly_built():
    built = Path(__file__).parents[2] / "static/js/rules/limits.json"
    assert json.loads(built.read_text(encoding="utf-8")) == FOR_THE_PHONE


def test_importing_the_rules_does_not_load_flask():
    script = "import sys, scorekeeper.rules.checks; print('flask' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
