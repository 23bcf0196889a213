"""The flags that answer an import's questions, as the preview's buttons do."""

import argparse
import re
from collections.abc import Mapping

from scorekeeper.cli.opening import CommandError
from scorekeeper.exchange.reading import Question, Reading
from scorekeeper.exchange.sheets.grid import quoted
from scorekeeper.rules.house_rules import HouseRules

# Each flag's question, its answer, and its help.
_FLAGS = {
    "--running-totals": ("numbers", "running", "each score includes the rounds before it"),
    "--per-round": ("numbers", "per round", "each score is one round's"),
    "--day-first": ("dates", "day first", "3/4 is 3 April"),
    "--month-first": ("dates", "month first", "3/4 is March 4"),
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    groups = {key: parser.add_mutually_exclusive_group() for key in ("numbers", "dates")}
    for flag, (key, answer, help) in _FLAGS.items():
        groups[key].add_argument(flag, dest=key, action="store_const", const=answer, help=help)
    parser.add_argument("--rules", metavar="NAME", help="the house rules that a sheet's games had")
    parser.add_argument(
        "--answer",
        metavar="QUESTION=ANSWER",
        action="append",
        default=[],
        help="settle any other doubt, in the words that the command gives",
    )


def given(args: argparse.Namespace, rules: Mapping[str, HouseRules]) -> dict[str, str]:
    """Raises CommandError."""
    choices = {key: answer for key, _, _ in _FLAGS.values() if (answer := getattr(args, key))}
    for pair in args.answer:
        key, _, choices[key] = pair.rpartition("=")
        if not key:
            raise CommandError(f"--answer takes QUESTION=ANSWER, and {pair!r} is not that.")
    if args.rules:
        names = {ref: (ref, each.name.casefold()) for ref, each in rules.items()}
        refs = [ref for ref in rules if args.rules.casefold() in names[ref]]
        if not refs:
            known = ", ".join(each.name for each in rules.values())
            raise CommandError(f"no house rules are called {args.rules!r}. There are: {known}.")
        choices["rules"] = refs[0]
    return choices


def asked(question: Question, reading: Reading) -> str:
    if question.key == "players":
        doubted = {key: person.label for key, person in reading.people.items() if person.is_doubted}
        example = _quoted(f"{next(iter(doubted))}=left out")
        return (
            f"Nothing shows whether these are players: {', '.join(map(quoted, doubted.values()))}. "
            f"Say --answer players=all, and leave out any that is not, as in --answer {example}."
        )
    if flags := [flag for flag, (key, _, _) in _FLAGS.items() if key == question.key]:
        return f"{question.text} Say which with {' or '.join(flags)}."
    answers = {"2019": "a year or a date"} if question.key == "year" else {}
    ways = (
        f"--answer {_quoted(f'{question.key}={answer}')} ({words})"
        for answer, words in (answers | dict(question.answers)).items()
    )
    return f"{question.text} Say which with {' or '.join(ways)}."


def unused(key: str, answer: str) -> str:
    flags = [flag for flag, each in _FLAGS.items() if each[:2] == (key, answer)]
    flag = "--rules" if key == "rules" else f"--answer {_quoted(f'{key}={answer}')}"
    return f"{flags[0] if flags else flag} was not used: nothing in these files called for it."


def _quoted(text: str) -> str:
    """The text in double quotes, which Command Prompt needs and every other shell takes."""
    return text if re.fullmatch(r"[\w=.-]+", text) else f'"{text}"'
