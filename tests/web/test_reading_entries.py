"""Entries from a form, and from JSON in the archive's shape."""

import pytest

from scorekeeper.rules import entries
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.web.game import entry_form
from tests.web.user import text_of


def test_totals_from_paper_are_sent_corrected_and_told(user):
    user.start().enter("carried", id="paper", round=3, totals=[40, "−5", 70, 0], confirmed=1)
    user.enter("carried", round=3, totals=["40+5", -5, 70, 0], replaces="paper", confirmed=1)
    assert (user.game.totals, user.game.current.number) == ((45, -5, 70, 0), 4)
    changes = text_of(user.get(f"{user.url}/changes"))
    assert "Corrected totals from paper: Ana 45, Ben -5, Cy 70, Dee 0" in changes
    refused = user.send("carried", round=3, totals=[45, "lots", 70, 0])
    assert "Totals: It should be a whole number" in refused.json["problem"]["text"]


def test_json_may_hold_any_kind_and_a_stamp():
    change = entries.RuleChange(id="a", rules=SHANGHAI)
    assert entry_form.from_json(entries.to_data(change) | {"device": "d", "at": "now"}) == change


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ([], "Kind: It should be one of buy"),
        (
            {"kind": "redeal", "id": "a", "round": "1"},
            "Round: It should be a whole number from 1 to 200",
        ),
        ({"kind": "redeal", "id": "a"}, "Round: It is missing"),
        ({"kind": "rule_change", "id": "a", "rules": {"name": 1}}, "rules.name should be text"),
    ],
)
def test_json_that_is_no_entry_is_refused_with_its_cause(data, words):
    with pytest.raises(entry_form.FieldError, match=words):
        entry_form.from_json(data)
