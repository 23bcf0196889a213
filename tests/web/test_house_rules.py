import re
from collections import Counter
from dataclasses import fields, replace
from pathlib import Path
from random import Random

import pytest
from flask import render_template

from scorekeeper.rules.contracts import Contract
from scorekeeper.rules.house_rules import HouseRules, RoundRules, Way
from scorekeeper.rules.presets import PRESETS, SHANGHAI
from scorekeeper.scorebook import rulebook
from scorekeeper.web.rules.wording import before_the_deal, differences
from tests.web.forms import fields_of
from tests.web.user import text_of

DOCS = Path(__file__).parents[2] / "docs" / "house-rules.md"
EDIT = "/rules/shanghai/edit"
OURS = replace(SHANGHAI, name="Ours", shanghai_call=True)

# Another value for every house rule.
OTHER = {
    "name": "<b>Theirs</b>",
    "rounds": OURS.rounds[:3],
    "values": {**OURS.values, "2": 20},
    "penalty_cards": 0,
    "buy_points": 2,
    "adjustments": (("First down", -5), ("Illegal & rude", 25)),
    "shanghai_call": False,
    "shanghai_points": 10,
    "latecomer": "worst rounds",
    "joker_cap": ((1, 0), (5, 2)),
    "ace_may_be_low": False,
    "notes": "Twos are wild.\n</textarea> A penny a point.",
    "contract": Contract((4, 3), (7, 7, 4)),
    "deal": 13,
    "buy_limit": None,
    "no_discard": True,
    "wild": "5",
    "alternatives": (Contract((), (5, 4)),),
    "red_values": {"A": 1},
    "wild_value": 20,
    "ways": (Way("In one turn", 2, -25),),
    "last_turn": True,
    "game_buys": 6,
    "carry_buys": True,
    "unused_buy_points": -10,
    "scoring": "winner collects",
    "chips": 3,
    "end": "table says",
    "target": 500,
    "own_contracts": True,
    "placed_by_contracts": False,
    "deal_passes": "winner",
    "deal_by_players": ((5, 10),),
    "round_the_corner": True,
    "runs_may_join": True,
    "ace_may_be_high": False,
    "books_may_match": True,
}
# What some rules make no sense without.
NEEDS = {
    "wild_value": {"rounds": (replace(OURS.rounds[0], wild="2"),)},
    "unused_buy_points": {"game_buys": 6},
    "chips": {"scoring": "chips", "latecomer": "zero"},
    "target": {"end": "target", "target": 100},
    "placed_by_contracts": {"own_contracts": True},
}


def own(user):
    with user.app.app_context():
        return rulebook.own()


def keep(user, rules):
    with user.app.app_context():
        return rulebook.save(rules, rulebook.ref_of(OURS.name))


def offered(user):
    """The rules that New game offers, and what it says of them."""
    with user.app.app_context():
        return rulebook.last_used(), before_the_deal(rulebook.last_used())


def edit(user, url=EDIT, do="save", **changes):
    changes = {name.replace("__", "-"): value for name, value in changes.items()}
    return user.post(url, **fields_of(user.get(url)) | changes | {"do": do})


@pytest.mark.parametrize(
    ("cls", "rule"),
    [(cls, f.name) for cls in (HouseRules, RoundRules) for f in fields(cls) if f.compare],
)
def test_every_house_rule_is_in_the_editor_the_rules_page_and_the_docs(user, cls, rule):
    ours = replace(OURS, **NEEDS.get(rule, {}))
    if cls is HouseRules:
        other = replace(ours, **{rule: OTHER[rule]})
    else:
        first = replace(OURS.rounds[0], **{rule: OTHER[rule]})
        other = replace(OURS, rounds=(first, *OURS.rounds[1:]))
    page = text_of(user.get(f"/rules/{keep(user, ours)}"))
    ref = keep(user, other)
    assert text_of(user.get(f"/rules/{ref}")) != page
    assert differences(ours, other)

    form = fields_of(user.get(f"/rules/{ref}/edit"))
    user.post(f"/rules/{ref}/delete")
    user.post(EDIT, **form | {"do": "save anyway", "saved": ""})
    assert list(own(user).values()) == [other]
    assert f"`{rule}`" in DOCS.read_text(encoding="utf-8")


@pytest.mark.parametrize("ref", PRESETS)
def test_a_preset_has_a_rules_page_and_passes_through_the_editor_unchanged(user, ref):
    has_buying = PRESETS[ref].rounds[0].buy_limit != 0
    assert ("whose turn comes sooner" in text_of(user.get(f"/rules/{ref}"))) == has_buying
    edit(user, f"/rules/{ref}/edit")
    assert list(own(user).values()) == [replace(PRESETS[ref], name=f"Our {PRESETS[ref].name}")]


def test_a_games_rules_page_marks_the_round_and_counts_the_decks(user):
    user.start(["Ana", "Ben", "Cy", "Dee", "Eve"]).enter("went_out", round=1, seat=0)
    user.enter("buy", round=2, seat=0, number=1)
    page = text_of(user.get(f"{user.url}/rules"))
    assert "2. One book of 3, one run of 4 this round" in page
    assert "For 5 players, shuffle together 3 decks" in page
    assert "Legal." in text_of(user.get(f"{user.url}/referee?melds=5s 5s 5h/6c 7c 8c 9c"))


def test_the_rules_page_starts_with_contracts_values_and_buys(user):
    page = text_of(user.get("/rules/spanish-continental"))
    assert re.search(
        "Change these rules.* 1. Dos tríos Two books of 3 7 Any .* Card values .* Joker 50 "
        "Buys There is no limit on buys.* How to play .* Check a lay-down",
        page,
    )


def test_the_prose_that_phones_keep_has_nothing_that_new_game_can_change(user):
    rounds = tuple(replace(round, buy_limit=9) for round in SHANGHAI.rounds)
    other = replace(SHANGHAI, values=dict.fromkeys(SHANGHAI.values, 1), penalty_cards=0)
    with user.app.test_request_context():
        usual, changed = (
            render_template("rules/prose.html", rules=rules)
            for rules in (SHANGHAI, replace(other, rounds=rounds))
        )
    assert usual == changed


def test_contract_games_are_listed_first_and_the_continentals_are_told_apart(user):
    assert re.search(
        "Shanghai .* Other games .* Carioca .* Spanish Continental Seven contracts, as in Spain"
        ".* Frustration "
        ".* Continental Rummy Fifteen cards in runs, for chips. This is not the Spanish game.",
        text_of(user.get("/rules")),
    )


@pytest.mark.parametrize("ref", PRESETS)
def test_the_rest_of_the_editor_is_open_only_for_rules_that_use_it(user, ref):
    is_open = '<details class="more" open>' in user.get(f"/rules/{ref}/edit").text
    assert is_open == (ref not in ("shanghai", "contract-rummy", "liverpool"))


@pytest.mark.parametrize(
    ("typed", "contracts"),
    [
        ("Two sets and a run of seven", [Contract((3, 3), (7,))]),
        ("1 book of 4 + 2 RUNS.", [Contract((4,), (4, 4))]),
        ("3 runs of 5; or one book", [Contract((), (5, 5, 5)), Contract((3,))]),
        ("2 sets 1 run", [Contract((3, 3), (4,))]),
        ("run of 7 2 books", [Contract((3, 3), (7,))]),
        (" ", [Contract()]),
    ],
)
def test_a_contract_is_typed_as_it_is_said(user, typed, contracts):
    edit(user, rounds__0__contract=typed)
    (rules,) = own(user).values()
    assert list(rules.rounds[0].contracts) == contracts


def test_a_named_contract_with_no_melds_is_saved_and_the_referee_cannot_judge_it(user):
    edit(user, rounds__1__contract="", rounds__1__name="All red")
    (ref,) = own(user)
    assert "2. All red 11 2" in text_of(user.get(f"/rules/{ref}"))
    verdict = text_of(user.get(f"/rules/{ref}/referee?round=2&melds=2h 3h 4h"))
    assert "The referee cannot judge this. All red is not a list of books and runs." in verdict


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("name", "", "Give these rules a name."),
        ("name", "shanghai", "Other rules are called shanghai."),
        ("name", "x" * 41, "A name may have 40 characters at most."),
        ("values-of_Joker", "1000", "Joker: Enter a whole number from 0 to 999."),
        ("penalty_cards", "4", "Enter a whole number from 0 to 3."),
        ("adjustments-0-points", "10000", "Enter a whole number from -9,999 to 9,999."),
        ("jokers", "14", "Enter a whole number from 0 to 13."),
        ("rounds-2-deal", "61", "Enter a whole number from 1 to 60."),
        ("rounds-2-contract", "1 run of 14", "A meld has 2 to 13 cards."),
        ("rounds-2-contract", "9 books", "A contract has 8 books and runs at most."),
        ("rounds-2-contract", "escala real", "Write it like this: 2 books, 1 run of 7."),
        ("rounds-2-contract", "books", "Write it like this: 2 books, 1 run of 7."),
        ("rounds-2-contract", "0 runs", "Write it like this: 2 books, 1 run of 7."),
        ("rounds-2-contract", "1 book, 2 runs4 books", "Write it like this: 2 books, 1 run of 7."),
        ("rounds-2-contract", "2 books or", "Put a contract on each side of “or”."),
        ("rounds-2-contract", "a run or " * 6 + "a set", "A round may have 6 contracts at most."),
        ("rounds-2-name", "x" * 41, "A name may have 40 characters at most."),
        ("notes", "x" * 2001, "Notes may have 2,000 characters at most."),
    ],
)
def test_a_bad_value_is_refused_beside_its_field_and_the_rest_is_kept(user, field, typed, message):
    sent = fields_of(user.get(EDIT)) | {"buy_points": "3", "rounds-0-deal": "9", field: typed}
    response = user.post(EDIT, **sent)
    assert response.status_code == 422
    assert f'id="{field}-error">{message}' in response.text
    assert f'aria-describedby="{field}-error"' in response.text
    kept = fields_of(response) | {"csrf_token": sent["csrf_token"]}
    assert {name: kept[name].strip() for name in sent} == {n: v.strip() for n, v in sent.items()}
    assert own(user) == {}


def test_200_rounds_pass_through_the_editor_and_one_more_is_refused_by_name(user):
    long = replace(OURS, rounds=OURS.rounds[:1] * 200)
    url = f"/rules/{keep(user, long)}/edit"
    form = fields_of(user.get(url))
    more = {n.replace("-0-", "-200-", 1): v for n, v in form.items() if n.startswith("rounds-0-")}
    assert "1 to 200 rounds" in user.post(url, **form | more).text
    edit(user, url, buy_points=2)
    assert list(own(user).values()) == [replace(long, buy_points=2)]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"adjustments__0__title": "Cut"}, 'id="adjustments-0-points-error"'),
        ({"cap_steps__0__length": 5}, 'id="cap_steps-0-jokers-error"'),
        ({"rounds__0__deal": ""}, 'id="rounds-0-deal-error"'),
        ({"end": "target"}, "Say which total ends the game."),
    ],
)
def test_what_is_half_filled_in_or_makes_no_sense_is_refused(user, typed, reason):
    response = edit(user, **typed)
    assert (response.status_code, reason in response.text, own(user)) == (422, True, {})


def test_a_box_that_is_hidden_counts_for_nothing(user):
    edit(user, target=100, chips=3, shanghai_points=5)
    assert list(own(user).values()) == [replace(SHANGHAI, name="Our Shanghai")]


def test_an_editor_left_open_never_overwrites_other_rules(user):
    url = f"/rules/{keep(user, OURS)}/edit"
    stale = fields_of(user.get(url))
    edit(user, url, buy_points=2)
    assert "Someone else has changed these rules" in user.post(url, **stale).text
    user.post(url.replace("edit", "delete"))
    edit(user, name="Theirs")
    assert user.post(url, **stale).status_code == 409
    assert [rules.name for rules in own(user).values()] == ["Theirs"]


def test_a_games_own_joker_is_never_saved_unseen(user):
    ref = keep(user, OURS)
    url = f"{user.start(rules=ref).url}/rules/edit"
    user.post(url, **fields_of(edit(user, url, values__of_Joker=25)) | {"do": "confirm"})
    assert "Joker: 25, not 50" in user.get("/rules/last").text
    edit(user, "/rules/last/edit", notes="Tea at four")
    assert [(r.name, r.values["Joker"]) for r in own(user).values()] == [
        ("Ours", 50),
        ("Ours 2", 25),
    ]
    for each in own(user):
        user.post(f"/rules/{each}/delete")
    assert offered(user) == (SHANGHAI, ["Seven contracts: the usual game."])


def test_a_games_changed_copy_is_offered_as_changed_and_says_how(user):
    url = f"{user.start().url}/rules/edit"
    preview = edit(user, url, values__of_Joker=25)
    assert "For how long?" in preview.text
    user.post(url, **fields_of(preview) | {"do": "confirm"})
    changed = replace(SHANGHAI, name="Shanghai (changed)", values=SHANGHAI.values | {"Joker": 25})
    for _ in range(2):
        assert offered(user) == (changed, ["Joker: 25, not 50. The rest is as in Shanghai."])
        user.start(joker=25)
    assert fields_of(user.get("/rules/last/edit"))["name"] == "Our Shanghai"
    user.start(joker=50)
    assert offered(user)[0] == SHANGHAI


def test_switching_the_call_off_takes_back_its_points(user):
    url = f"{user.start(rules=keep(user, replace(OURS, shanghai_points=5))).url}/rules/edit"
    user.enter("call", round=1, seat=1, caller=0)
    form = fields_of(user.get(url))
    del form["shanghai_call"]
    preview = user.post(url, **form)
    assert "Ben 5 0" in text_of(preview)
    user.post(url, **fields_of(preview) | {"do": "confirm"})
    assert user.game.totals == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("was", "said"),
    [
        ("In one turn", "Whoever had “In one turn” now has “Rummy”. Round 1: Ana 60, not 40"),
        ("", "With “The whole game” Round 1: Ana 20, not 40"),
    ],
)
def test_a_way_follows_a_new_name_in_its_row_but_not_a_new_row(user, was, said):
    url = f"{user.start(['Ana', 'Ben'], rules='rummy').url}/rules/edit"
    user.enter("went_out", round=1, seat=0, ways="In one turn")
    user.enter("hand", round=1, seat=1, cards="K K")
    assert fields_of(user.get(url))["ways-0-was"] == "In one turn"
    assert said in text_of(
        edit(user, url, ways__0__name="Rummy", ways__0__multiplier=3, ways__0__was=was)
    )


def test_a_round_that_ends_while_the_editor_is_open_shifts_no_other(user):
    url = f"{user.start().play(1).url}/rules/edit"
    form = fields_of(user.get(url)) | {"rounds-5-deal": 13, "do": "confirm"}
    user.enter("went_out", round=2, seat=0)
    refused = user.post(url, **form | {"rounds-0-contract": "4 books"})
    assert "Round 2 has been played" in refused.text
    user.post(url, **form)
    assert [round.deal for round in user.game.rules.rounds] == [11] * 6 + [13]


def test_a_contract_out_of_reach_is_warned_of_before_it_is_saved(user):
    warned = edit(user, rounds__5__buy_limit=0, rounds__6__buy_limit=0, rounds__6__deal=10)
    assert (
        "round 7. It needs 12 cards, but the deal, every buy and one draw give only 11"
        in warned.text
    )
    assert "round 6." not in warned.text
    assert own(user) == {}
    user.post(EDIT, **fields_of(warned) | {"do": "save anyway"})
    assert len(own(user)) == 1


def test_the_last_rules_are_the_default_and_editing_them_changes_no_game(user):
    new_game = edit(user, name="Ours", buy_points=2).location
    (ref,) = own(user)
    assert new_game == f"/new?rules={ref}"
    user.start(rules=ref).enter("buy", round=1, seat=0, number=1)
    assert offered(user)[0].name == "Ours"
    edit(user, f"/rules/{ref}/edit", values__of_A=1, buy_points=9)
    assert offered(user)[0].values["A"] == 1
    assert "Other rules are called Ours" in edit(user, name="Ours").text
    user.post(f"/rules/{ref}/delete")
    assert (own(user), user.game.totals) == ({}, (2, 0, 0, 0))


def test_choosing_other_rules_keeps_the_names(user):
    form = fields_of(user.try_to_start(choose="liverpool"))
    assert (form["player4"], form["joker"]) == ("Dee", "20")
    user.url = user.post("/new", **form).location
    assert user.game.rules == PRESETS["liverpool"]


def test_a_change_in_a_game_is_shown_first(user):
    url = f"{user.start().play(1).url}/rules/edit"
    user.enter("went_out", round=2, seat=0)
    for seat, total in ((1, 50), (2, 5), (3, 5)):
        user.enter("hand", round=2, seat=seat, total=total)
    preview = edit(user, url, values__of_Joker=25)
    assert re.search(
        "Joker: 25, not 50 .* From this round The whole game Ana 0 0 Ben 75 75 Cy 85 60 Dee 40 40"
        ".* cannot be rescored.* Round 2: Ben 50",
        text_of(preview),
    )
    assert user.game.totals[2] == 85
    for _ in range(2):
        assert user.post(url, **fields_of(preview) | {"do": "confirm"}).status_code == 303
    assert user.game.totals[2] == 60
    assert text_of(user.get(f"{user.url}/changes")).count("Rules changed. Joker: 25, not 50") == 1


def test_an_undone_entry_of_a_round_since_removed_is_still_listed(user):
    user.start().play(6).enter("buy", id="last", round=7, seat=0, number=1)
    user.enter("undo", target="last")
    url = f"{user.url}/rules/edit"
    form = {n: value for n, value in fields_of(user.get(url)).items() if "rounds-" not in n}
    user.post(url, **form | {"do": "confirm"})
    assert user.game.over
    assert "Round 7: Ana bought" in text_of(user.get(f"{user.url}/changes"))


def test_a_latecomer_is_one_seat_however_often_the_form_is_sent(user):
    url = f"{user.start().play(1).url}/players"
    form = fields_of(user.get(url), form=0) | {"name": "Eve", "id": "late"}
    assert [user.post(url, **form).status_code for _ in range(2)] == [303, 303]
    assert "Eve is already at the table" in user.post(url, **form | {"id": "b", "name": "eve"}).text
    user.enter("leave", round=2, seat=1)
    user.enter("early_end")
    assert "Eve" not in text_of(user.get("/"))  # she played no round that counts
    user.url = user.post(f"{user.url}/rematch").location
    assert user.game.names == ("Ana", "Cy", "Dee", "Eve")


def test_a_field_name_with_an_odd_digit_is_no_field(user):
    assert edit(user, **{"rounds-²-deal": 3, f"ways-{'9' * 5000}-name": "x"}).status_code == 303


def test_what_was_typed_on_new_game_is_in_the_editor_and_the_names_come_back(user):
    editor = user.try_to_start(ace=15, joker="2x", edit=1).location + "&buys=3"
    form = fields_of(user.get(editor))
    assert [form[n] for n in ("values-of_A", "values-of_Joker", "rounds-6-buy_limit")] == [
        "15",
        "2x",
        "3",
    ]
    back = fields_of(user.get(edit(user, editor, values__of_Joker=25).location))
    assert [back[name] for name in ("player4", "ace", "joker")] == ["Dee", "15", "25"]


def test_rules_that_were_just_saved_are_the_default_and_a_changed_copy_can_go_over_them(user):
    user.start()
    keep(user, OURS)
    assert offered(user)[0] == OURS
    user.start(joker=25)
    assert "Save them over Ours" in text_of(user.get("/rules/last/edit"))
    edit(user, "/rules/last/edit", do="save over")
    assert [(r.name, r.values["Joker"]) for r in own(user).values()] == [("Ours", 25)]


def test_the_referee_leaves_the_notes_to_the_table(user):
    melds = "melds=9s * */5h 5d 5c/Kh Kd Ks"
    verdict = text_of(user.get(f"/rules/kalooki/referee?{melds}"))
    assert re.search("Up to the table.* not checked your notes: Your runs", verdict)
    assert "Legal" not in verdict
    assert "Not legal." in text_of(user.get(f"/rules/kalooki/referee?round=2&{melds}"))


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (PRESETS["continental"], "If your whole hand makes the contract", "Once you are down"),
        (PRESETS["kalooki"], "notes, below, come before", "any number of jokers"),
        (PRESETS["frustration"], "on the table. Only a player", "table.Only"),
        (
            replace(PRESETS["continental"], adjustments=(("Misdeal", -2),)),
            "−2 with each other player",
            "Every other player pays",
        ),
    ],
)
def test_a_rules_page_agrees_with_itself(user, rules, said, unsaid):
    page = text_of(user.get(f"/rules/{keep(user, replace(rules, name='Ours'))}"))
    assert (said in page, unsaid in page) == (True, False)


ODD = ["", " ", "0", "1", "-1", "99", "any", "or", "a run", "\0", "²", "٣"]


def test_no_form_gives_a_500_and_odd_ones_are_both_saved_and_refused(user):
    user.start().enter("buy", round=1, seat=0, number=1)
    random, outcomes = Random(7), Counter()
    for url in (EDIT, f"{user.url}/rules/edit", f"{user.url}/players"):
        blank = fields_of(user.get(url), form=0)
        for turn in range(24):
            do = random.choice([*["confirm"] * 12, "show", *ODD[:6]])
            form = blank | {"name": f"Name {turn}", "id": f"id{turn}", "do": do}
            for name in random.sample(sorted(form.keys() - {"csrf_token"}), random.randrange(3)):
                form[name] = random.choice(ODD)
            gone = random.choice(
                [*["none"] * 12, "rounds", "rounds-0-contract", "values", "played"]
            )
            form = {name: value for name, value in form.items() if not name.startswith(gone)}
            outcomes[url, user.post(url, **form).status_code] += 1
        assert outcomes[url, 303], outcomes
        assert outcomes[url, 422], outcomes
    for round in ("1", *ODD):
        melds = " ".join(random.choices(["2s", "10h", "A♠", "*", "/", "Kc", "z"], k=4))
        query = {"melds": melds, "round": round}
        outcomes["", user.get(f"{user.url}/referee", query_string=query).status_code] += 1
    assert outcomes["", 200]
    assert max(status for _, status in outcomes) < 500
