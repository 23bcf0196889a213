"""Rules on their way through the editor.

Only a few rounds have fields at a time, or a long game's form would pass the limit on a request.
The others travel packed, in one hidden field.
"""

from dataclasses import dataclass, replace
from typing import Self

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer

from scorekeeper.rules.checks import RefusedError
from scorekeeper.rules.house_rules import HouseRules, RoundRules
from scorekeeper.rules.limits import MAX_ROUNDS

ROUNDS_AT_A_TIME = 15


@dataclass(frozen=True)
class Draft:
    rules: HouseRules
    played: int = 0  # when the editor opened, so that play going on meanwhile shifts no round
    focus: int = 0  # the number of the round that is being worked on

    @property
    def pages(self) -> list[range]:
        """The indexes of the rounds that can be changed, a few at a time."""
        open = range(self.played, len(self.rules.rounds))
        pages = [open[n : n + ROUNDS_AT_A_TIME] for n in range(0, len(open), ROUNDS_AT_A_TIME)]
        return pages or [open]

    @property
    def page(self) -> range:
        return next((page for page in self.pages if self.focus <= page.stop), self.pages[-1])

    def with_page(self, rounds: list[RoundRules]) -> tuple[RoundRules, ...]:
        """All the rounds, with these in place of the page's."""
        others = self.rules.rounds
        return (*others[: self.page.start], *rounds, *others[self.page.stop :])

    def after(self, verb: str, number: int) -> Self:
        """After "add", "up" or "down". Rounds already played stay put."""
        rounds, to = list(self.rules.rounds), number + {"up": -1, "down": 1}.get(verb, 0)
        if verb == "add" and len(rounds) < MAX_ROUNDS:
            rounds.append(rounds[-1])
            to = len(rounds)
        elif self.played < min(number, to) and max(number, to) <= len(rounds):
            rounds.insert(to - 1, rounds.pop(number - 1))
        rules = replace(self.rules, rounds=tuple(rounds))
        return replace(self, rules=rules, focus=to or self.focus)

    def packed(self) -> str:
        return _packer().dumps([self.rules.to_data(), self.played, self.focus])

    @classmethod
    def unpack(cls, text: str) -> Self:
        try:
            rules, played, focus = _packer().loads(text)
        except BadData:
            raise RefusedError("That page was out of date. Open the editor again.") from None
        return cls(HouseRules.from_data(rules), played, focus)


def _packer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="draft")
