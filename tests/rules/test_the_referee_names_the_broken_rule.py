from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import RoundRules
from scorekeeper.rules.melds import LADDER, as_runs, read_melds
from scorekeeper.rules.presets import (
    CARIOCA,
    CONTINENTAL,
    CONTRACT_RUMMY,
    FRUSTRATION,
    RUMMY,
    SHANGHAI,
    SPANISH_CONTINENTAL,
    TEN_ROUND,
    THREE_THIRTEEN,
)
from scorekeeper.rules.referee import judge


def verdict(number, melds, rules=SHANGHAI):
    found = judge(read_melds(melds), rules.rounds[number - 1], rules)
    return " ".join(["Legal." if found.legal else "No:", *found.remarks])


@pytest.mark.parametrize(
    ("round", "melds", "words"),
    [
        (1, "9♠ 9♥ 9♣ / Q♦ Q♦ Q♥", "Legal."),
        (1, "9♠ 9♥ 9♣ 9♦ / Q♦ * Q♥", "Legal."),
        (1, "9♠ 9♥ 9♣ / 9♦ 9♠ *", "No: Two books are of one rank (9)."),
        (1, "9♠ * * / Q♦ Q♣ Q♥", "No: 9♠ Joker Joker has two jokers."),
        (1, "9♠ 9♥ 9♣ / Q♦ Q♣ Q♥ / 4♣ 4♦ 4♥", "No: That is one meld more than the contract"),
        (2, "5♠ 5♥ 5♣ / 6♣ 7♣ 8♣", "No: A run is one card short."),
        (2, "5♠ 5♥ 5♣ / 6♣ 7♣ 8♦ 9♣", "No: 6♣ 7♣ 8♦ 9♣ mixes suits"),
        (2, "5♠ 5♥ 5♣ / K♠ K♥ K♣ K♦", "No: A run is missing."),
        (2, "5♠ 5♥ 5♣ / 9♣ 6♣ 8♣ 7♣", "Legal."),
        (3, "6♣ 7♣ 8♣ 9♣ / 10♣ J♣ Q♣ K♣", "No: Two runs of one suit join end to end."),
        (3, "6♣ 7♣ 8♣ 9♣ / 10♥ J♥ Q♥ K♥", "Legal."),
        (3, "5♣ 6♣ 7♣ 8♣ / 10♣ J♣ Q♣ K♣", "Legal."),
        (3, "5♣ 6♣ 7♣ 8♣ / 8♣ 9♣ 10♣ J♣", "Legal."),
        (3, "7♣ 8♣ 9♣ * / J♣ Q♣ K♣ A♣", "Legal. Play the joker as 6♣."),
        (3, "A♥ 2♥ 3♥ 4♥ / J♥ Q♥ K♥ A♥", "Legal."),
        (3, "Q♥ K♥ A♥ 2♥ / 5♣ 6♣ 7♣ 8♣", "No: Q♥ K♥ A♥ 2♥ wraps round the ace"),
        (
            7,
            "2♠ 3♠ 4♠ 5♠ / 6♥ * 8♥ 9♥ / 10♦ J♦ Q♦ K♦",
            "Legal. Play the joker as 7♥. There is no discard: every other card in hand must be",
        ),
        (3, "2c 3c 4c 5c / 7c 8c 9c joker", "Legal. Play the joker as 10♣."),
        (2, "5s 5h / 6c 7c 8c 9c", "No: A book is one card short."),
        (2, "5s 5h 6h / 6c 7c 8c 9c", "No: 5♠ 5♥ 6♥ mixes ranks"),
        (2, "5s 5h 5h / 6c 7c 9c Jc *", "No: 6♣ 7♣ 9♣ J♣ Joker has a gap"),
        (2, "9s 9h 9c / 4h 5h 5h 6h 7h", "No: 4♥ 5♥ 5♥ 6♥ 7♥ has 5 twice, and a run"),
        (4, "5s 5h 5h", "No: Two books are missing."),
    ],
)
def test_lay_downs_under_the_default_rules(round, melds, words):
    assert verdict(round, melds).startswith(words)


def test_the_joker_cap_is_the_tables():
    assert verdict(5, "5s 5h 5d / 2c * 4c * 6c * 8c", TEN_ROUND).startswith("Legal.")
    assert "four jokers" in verdict(5, "5s 5h 5d / 2c * * * 6c * 8c", TEN_ROUND)
    assert verdict(2, "9s * * * / Qd * *", CONTRACT_RUMMY).startswith("Legal.")
    assert "not a joker" in verdict(1, "* * * / Qd Qd Qh", CONTRACT_RUMMY)


def test_the_ace_rule_is_the_tables():
    high = replace(SHANGHAI, ace_may_be_low=False)
    assert "only high" in verdict(3, "Ah 2h 3h 4h / 5c 6c 7c 8c", high)
    assert verdict(3, "* 2h 3h 4h / 6h 7h 8h 9h") == "Legal. Play the joker as A♥."
    assert "join end to end" in verdict(3, "* 2h 3h 4h / 6h 7h 8h 9h", high)


def test_runs_of_different_lengths_are_matched_in_any_order():
    rules = replace(SHANGHAI, rounds=(replace(SHANGHAI.rounds[0], contract=Contract((), (5, 3))),))
    assert verdict(1, "2h 3h 4h / 5c 6c 7c 8c 9c", rules) == "Legal."
    assert "short" in verdict(1, "2h 3h 4h 5h / 5c 6c 7c 8c", rules)


@pytest.mark.parametrize(("text", "words"), [("9s 9", "“9” is not a card"), ("2s " * 61, "60")])
def test_what_is_no_hand_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        read_melds(text)


@pytest.mark.parametrize(
    ("melds", "words"),
    [
        ("5h 6h 7h * / 2c 3c 4c 5c", "Play the joker as 4♥ or 8♥."),
        ("Qh Kh Ah * / 2c 3c 4c 5c", "Play the joker as J♥."),
        (
            "5h 6h * * / 2c 3c 4c 5c",
            "Play the jokers as 3♥ and 4♥, or as 4♥ and 7♥, or as 7♥ and 8♥.",
        ),
        (
            "3h 4h 5h * / 7h 8h 9h *",
            "In 3♥ 4♥ 5♥ Joker, play the joker as 2♥. In 7♥ 8♥ 9♥ Joker, play the joker as 10♥.",
        ),
    ],
)
def test_a_joker_is_offered_each_place_that_is_legal_whatever_the_others_take(melds, words):
    assert verdict(3, melds, CONTRACT_RUMMY) == f"Legal. {words}"


TWOS = replace(SHANGHAI, rounds=tuple(replace(round, wild="2") for round in SHANGHAI.rounds))
ANY_MELDS = replace(CONTRACT_RUMMY, rounds=(RoundRules(Contract(), 20, 0),))
CORNER = replace(SHANGHAI, round_the_corner=True)


@pytest.mark.parametrize(
    ("rules", "round", "melds", "words"),
    [
        (TWOS, 2, "9s 9h 2c / 5h 2s 7h 8h", "Legal. Play the wild card as 6♥."),
        (TWOS, 2, "2s 2h 2c / Ah 2h 3h *", "Legal. Play the wild card as 4♥."),
        (TWOS, 2, "9s 9h 9c / Ah 2s 3h *", "No: A♥ 2♠ 3♥ Joker has two wild cards."),
        (TWOS, 1, "9s 2h * / Qs Qs Qh", "No: 9♠ 2♥ Joker has two wild cards."),
        (SHANGHAI, 1, "9s 9h 2c / Qs Qs Qh", "No: 9♠ 9♥ 2♣ mixes ranks"),
        (CORNER, 3, "Kh Ah 2h 3h / 5c 6c 7c 8c", "Legal."),
        (CORNER, 3, "Qh Kh Ah * / 5c 6c 7c 8c", "Legal. Play the joker as J♥ or 2♥."),
        (CORNER, 3, "Jh Qh Kh Ah / 2h 3h 4h 5h", "No: Two runs of one suit join"),
        (SHANGHAI, 3, "Jh Qh Kh Ah / 2h 3h 4h 5h", "Legal."),
        (replace(SHANGHAI, runs_may_join=True), 3, "6c 7c 8c 9c / 10c Jc Qc Kc", "Legal."),
        (CONTINENTAL, 1, "3h 4h 5h 6h / 7h 8h 9h 10h / 3c 4c 5c 6c / Js Qs Ks", "Legal."),
        (CONTINENTAL, 1, "3h 4h 5h 6h 7h / 8h 9h 10h / 3c 4c 5c 6c / Js Qs Ks", "Legal."),
        (
            CONTINENTAL,
            1,
            "3h 4h 5h 6h 7h 8h / 9h 10h Jh / 3c 4c 5c / Js Qs Ks",
            "No: These m",
        ),
        (RUMMY, 1, "9s 9h 9c / 9d 9s 9h / 3c 4c 5c", "Legal."),
        (RUMMY, 1, "9s 9h 9c / 3c 4c", "No: A run is one card short. It needs 3."),
        (THREE_THIRTEEN, 3, "9s 5h 5c / 5d Qh Kh", "Legal. Play the wild card as J♥."),
        (THREE_THIRTEEN, 4, "9s 5h 5c", "No: 9♠ 5♥ 5♣ mixes ranks"),
        (
            RUMMY,
            1,
            "Qh Kh Ah",
            "No: Q♥ K♥ A♥ needs a high ace, and at this table an ace is only low",
        ),
        (RUMMY, 1, "Ah 2h 3h / Js Qs Ks", "Legal."),
        (THREE_THIRTEEN, 1, "Qh Kh Ah", "No: Q♥ K♥ A♥ needs a high ace"),
        (
            CONTINENTAL,
            1,
            "3h 4h 5h 6h / 7h 8h 9h 10h / 3c 4c 5c 6c / 7s 8s 9s 10s / Jd Qd Kd",
            "No: That is 19 cards, and nobody can hold more than 16.",
        ),
        (SHANGHAI, 1, "9s 9h 9c Qd * Qh", "No: 9♠ 9♥ 9♣ Q♦ Joker Q♥ looks like more than one meld"),
        (SHANGHAI, 2, "6c 7c 8c 9c 5s 5h 5d", "No: 6♣ 7♣ 8♣ 9♣ 5♠ 5♥ 5♦ looks like more than one"),
        (SPANISH_CONTINENTAL, 1, "9s 9h 9c / 9d 9s 9h", "Legal."),
        (CARIOCA, 2, "9s 9h 9c / Qh Kh Ah 2h", "Legal."),
        (CARIOCA, 10, "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh", "Legal."),
        (CARIOCA, 10, "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Ks", "No: A♥ 2♥"),
        (FRUSTRATION, 9, "9s 9h / 4s 4h 4d 4c 2h *", "Legal."),
    ],
)
def test_the_referee_follows_each_mechanism(rules, round, melds, words):
    assert verdict(round, melds, rules).startswith(words)


def test_runs_are_kept_apart_whenever_trying_every_place_would_find_a_way():
    random, outcomes = Random(5), set()
    for _ in range(150):
        corner = random.random() < 0.5
        starts = random.choices(range(12), k=random.randint(2, 6))
        text = " / ".join(f"{LADDER[n]}h {LADDER[n + random.randint(1, 2)]}h *" for n in starts)
        places = [as_runs(m, None, corner=corner) for m in read_melds(text)]
        expected = any(
            not any(a.joins(b) for a, b in combinations(laid, 2)) for laid in product(*places)
        )
        rules = replace(ANY_MELDS, round_the_corner=corner)
        assert verdict(1, text, rules).startswith("Legal") == expected, text
        outcomes.add(expected)
    assert outcomes == {True, False}
