"""What a heading or a row's label means."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from scorekeeper.rules.contracts import BOOK, RUN, Contract
from scorekeeper.rules.limits import MAX_MELD, MAX_MELDS, MIN_MELD

Hint = Literal[
    "round", "number", "date", "game", "player", "score", "place", "note", "winner", "rank",
    "aside", "total", "",
]  # fmt: skip

FOOTNOTE = "*†‡"  # marks that may follow a name or a score
_ROUND = "round|rnd|rd|hand|deal|runde|ronde|ronda|manche"
_NUMBERED = r"( ?(#|no|nr|id|number))?"
_HINTS: dict[Hint, str] = {
    "round": rf"({_ROUND})s?{_NUMBERED}|contracts?|melds?|phase",
    "number": r"#|no|nr",
    "date": r"(game )?date( played)?|played( on)?|when|timestamp|datum|fecha|year",
    "game": rf"(game|match|spiel|partie){_NUMBERED}",
    "player": r"players?( names?)?|names?|who|spieler|joueur|jugador|nom|nombre",
    "score": r"scores?|points|pts|punkte",
    "place": r"place|location|where|venue",
    "note": r"notes?|comments?|remarks?",
    "winner": r"winners?|won|wins",
    "rank": r"rank(ing)?|position|standings?",
    "aside": r"dealer|average|avg|mean|time|day"
    r"|games( played)?|(.* )?(cards|dealt|buys)|(went )?out|pot|stakes?|sub ?total"
    r"|(running|cumulative).*",
    "total": r"(.* )?(totals?|totaal|totale)( .*)?|sum|summe|gesamt|final( scores?)?|results?",
}
_COUNTS = {"": 1, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_BOOKS, _RUNS = "book|set|group|trio", "run|sequence|straight"
_MELD = re.compile(
    rf"(?:\b(\d|a|one|two|three|four) ?|\b)({_BOOKS}|{_RUNS})s?\b(?: of (\d\d?))?"
    r"|(?<![\d.])(\d)([bsr])(?![a-z])()"
)


def plain(text: str) -> str:
    """The text without case, full-width forms, spare spaces or a closing colon."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).casefold().split()).rstrip(":.")


def as_key(text: str) -> str:
    """The text as part of a question's key, without the characters that a shell would act on."""
    return re.sub(r"[^\w '.,#()+/-]", "_", plain(text))


@lru_cache(maxsize=4096)
def hint(text: str) -> Hint:
    """What a heading's words suggest. The numbers under it may overrule that."""
    words = plain(text).replace("_", " ")
    return next((hint for hint, spelled in _HINTS.items() if re.fullmatch(spelled, words)), "")


def is_a_game(text: str) -> bool:
    """Whether it is a label such as “Game 2”."""
    return hint(plain(text).rstrip("#0123456789")) == "game"


def name_in(heading: str) -> str:
    """The name in “Ana:”, “Ana*” or “Ana’s score”."""
    return re.sub(
        r"(?i)(?<=\S)(:|(['’]s)? (score|points|pts))$", "", heading.rstrip(FOOTNOTE) or heading
    )


@lru_cache(maxsize=4096)
def round_number(text: str) -> int | None:
    """The number in “3”, “R3”, “3rd” or “Round 3 (2 runs)”, but not in “3 runs” or “17:00”."""
    words = _MELD.sub("", plain(text))
    if re.match(rf"\d+ (?!{_ROUND}|and)[^\W\d]", words):
        return None
    found = re.match(
        rf"(?:(?:{_ROUND}|r|#)[ .#_]*)?(\d{{1,3}})(?:st|nd|rd|th|\.0+)?"
        r"(?![\w/.-]\w|:\d\d|\w|[,;] ?\d+[,;])",
        words,
    )
    return int(found[1]) if found else None


@lru_cache(maxsize=4096)
def contract(text: str) -> Contract:
    """The contract in “2 books 1 run”, “one set and a run of 7” or “2B 1R”, or an empty one."""
    books: list[int] = []
    runs: list[int] = []
    for found in _MELD.finditer(plain(text)):
        count, meld, size = found.groups("")[:3] if found[2] else found.groups("")[3:]
        melds, usual = (runs, RUN) if meld in ("r", *_RUNS.split("|")) else (books, BOOK)
        melds += [int(size or usual)] * (_COUNTS.get(count) or int(count))
    if len(books + runs) > MAX_MELDS or not all(MIN_MELD <= n <= MAX_MELD for n in books + runs):
        return Contract()
    return Contract(tuple(books), tuple(runs))


def names_a_round(text: str) -> bool:
    return round_number(text) is not None or contract(text).cards > 0
