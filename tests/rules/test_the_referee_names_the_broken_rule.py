from dataclasses import replace

import pytest

from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.melds import read_melds
from scorekeeper.rules.presets import CONTRACT_RUMMY, SHANGHAI, TEN_ROUND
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
