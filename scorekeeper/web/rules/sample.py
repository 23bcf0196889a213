"""A made-up first round, scored by the engine, to show what some house rules do."""

from scorekeeper.rules.cards import CARDS, RANKS, RED
from scorekeeper.rules.entries import Buy, Entry, Hand, WentOut
from scorekeeper.rules.game import Game
from scorekeeper.rules.house_rules import HouseRules

_NAMES = ("Ana", "Ben", "Cy")


def sample_round(rules: HouseRules) -> list[tuple[str, str, int]]:
    """For each player: the name, what they did, and their points."""
    first, ways = rules.round(1), tuple(way.name for way in rules.ways[:1])
    red = next((rank + RED for rank in reversed(RANKS) if rank in rules.red_values), "A")
    hands = {1: ("K", "7", red), 2: ("Joker", first.wild or "4")}
    log: list[Entry] = [WentOut(id="out", round=1, seat=0, ways=ways)]
    did = [["went out" + "".join(f" ({way})" for way in ways)], [], []]
    if first.buy_limit != 0:
        log.append(Buy(id="buy", round=1, seat=1, number=1))
        did[1].append("bought once")
    for seat, cards in hands.items():
        if rules.scoring == "chips":
            did[seat].append("pays")
        else:
            log.append(Hand(id=f"hand-{seat}", round=1, seat=seat, cards=cards))
            did[seat].append(f"holds {' '.join(map(_shown, cards))}")
    round = Game(rules, _NAMES, log=tuple(log)).rounds[0]
    return [(name, " and ".join(did[n]), round.points(n)) for n, name in enumerate(_NAMES)]


def _shown(card: str) -> str:
    rank, colour = CARDS[card]
    return f"{rank}♥\ufe0e" if colour else rank
