import copy
import json
import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import text

from scorekeeper.exchange import FileError, archive
from scorekeeper.rules.checks import RefusedError, admit
from scorekeeper.rules.entries import KINDS, Buy, Undo
from scorekeeper.rules.presets import SHANGHAI
from scorekeeper.scorebook import batches, games
from scorekeeper.storage.database import db
from tests import any_scorebook
from tests.web.user import User, running
from tests.worked_game import DATA

ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 3, 4, 11, 30, 5000, 10**30, 1.0, float("nan")),
    *("", " ", "e1", "e9", "A", "nobody", "\ud800", "a/b", "x" * 3000, *KINDS),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00+14:00", "2020-01-01T00:00-23:59:59"),
    *([], [0], [1, 0], [[]], ["K"], {}, {"a": 1}),
]


@pytest.fixture
def app(tmp_path):
    with running(tmp_path / "new") as app:
        yield app


def put_in(app, batch):
    with app.app_context():
        batches.add(batch)
        return batches.everything()


def rows(app, table):
    with app.app_context():
        return db.session.execute(text(f"SELECT * FROM {table} ORDER BY 1, 2, 3")).all()


def sample():
    return json.loads(archive.write(any_scorebook.batch(Random(1))))


def refusal(data):
    with pytest.raises(FileError) as error:
        archive.read(data if isinstance(data, bytes) else json.dumps(data).encode())
    return str(error.value)


@pytest.mark.parametrize("seed", range(3))
def test_export_then_import_is_the_identity(app, seed):
    batch = any_scorebook.batch(Random(seed), games=60)
    assert {entry.kind for saved in batch.games for entry in saved.game.log} == set(KINDS)
    assert archive.read(archive.write(batch)) == batch
    stored = put_in(app, batch)
    assert stored == batch
    assert [s.started_at.tzinfo for s in stored.games] == [s.started_at.tzinfo for s in batch.games]
    assert archive.write(archive.read(archive.write(stored))) == archive.write(stored)
    assert put_in(app, batch) == batch


def test_history_moves_to_a_new_device_row_for_row_and_play_goes_on(app, tmp_path):
    with running(tmp_path / "old") as old:
        user = User(old).start().play()
        rematch = user.post(f"{user.url}/rematch").location
        download = user.get("/export.json")
        guest_keys = [row.guest_key for row in rows(old, "game")]
        for secret in (old.secret_key, old.config["HOUSEHOLD_CODE"], *guest_keys):
            assert secret not in download.text
        put_in(app, archive.read(download.data))
        for table in ("entry", "seat", "result"):
            assert rows(app, table) == rows(old, table) != []
        people = [
            [r._asdict() | {"identity": 0} for r in rows(each, "player")] for each in (app, old)
        ]
        assert people[0] == people[1] != []
        fresh = {"guest_key": None, "guests_follow": None, "evening": None}
        assert [r._asdict() | fresh for r in rows(app, "game")] == [
            r._asdict() | fresh for r in rows(old, "game")
        ]
    moved = User(app)
    assert moved.post(f"{user.url}/rematch").location == rematch
    moved.url = rematch
    assert moved.play(1).game.totals == (0, 25, 80, 35)


def test_what_is_stored_already_is_left_as_it_is(app):
    batch = any_scorebook.batch(Random(1))
    first, *others = batch.games
    before = replace(batch, games=[replace(first, note="Ours")], rematches={})
    put_in(app, before)
    shouted = replace(
        batch,
        players={name.upper(): not hidden for name, hidden in batch.players.items()},
        house_rules=[replace(rules, name=rules.name.upper()) for rules in batch.house_rules],
    )
    assert put_in(app, shouted) == replace(batch, games=[*before.games, *others])


def test_play_goes_on_while_an_import_is_prepared(app, monkeypatch):
    user, batch = User(app).start(), any_scorebook.batch(Random(1))

    def prepare(saved_games):
        monkeypatch.undo()
        with app.app_context():
            games.record(user.url.rpartition("/")[2], Buy(id="b", round=1, seat=1, number=1), "me")
            batches.add(replace(batch, games=batch.games[:1]))
        return batches.prepare(saved_games)

    monkeypatch.setattr(batches, "prepare", prepare)
    with app.app_context():
        batches.add(batch)
        assert batches.everything().games[1:] == batch.games
    assert user.game.rounds[0].buys == (0, 1, 0, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_an_archive_may_be_reformatted_and_saved_by_any_editor(encoding):
    pretty = json.dumps(sample(), indent=2, sort_keys=True, ensure_ascii=False)
    data = f"\n{pretty}".replace("\n", "\r\n").encode(encoding)
    assert archive.is_archive(data)
    assert archive.read(data) == any_scorebook.batch(Random(1))


@pytest.mark.parametrize("data", [b"", b"{", b"{Ana},Ben\n0,25", b"Round,Ana\n", b"PK\3\4\xff"])
def test_a_sheet_is_no_archive(data):
    assert not archive.is_archive(data)


def test_a_refusal_names_the_place_and_the_cause():
    whole = archive.write(any_scorebook.batch(Random(1)))
    assert "cut short or damaged at line 21" in refusal(whole[:-50])
    for data in (b'{"a":' * 100_000, b'{"a":%b}' % (b"9" * 5000), b'{"\xff":1}'):
        assert "cut short or damaged" in refusal(data)
    assert "not a Scorekeeper archive" in refusal({"games": []})
    assert "newer Scorekeeper" in refusal(sample() | {"version": archive.VERSION + 1, "more": 1})
    twice = ["Ben", "ben ", *sample()["games"][1]["names"][2:]]
    for field, value, words in [
        ("names", twice, "games[1].names[1] is the same as names[0]"),
        ("names", ["Ben"] * 13, "games[1].names should be 2 to 12 items"),
        ("key", "game-0", "games[1] is the same as games[0]"),
        ("started_at", "2026-03-14T19:30", "games[1].started_at should be a time like"),
        ("colour", "red", "games[1].colour is not a field that this Scorekeeper knows"),
        ("rules", SHANGHAI.to_data() | {"buy_points": -5000}, "games[1].rules.buy_points should"),
    ]:
        document = sample()
        document["games"][1][field] = value
        assert words in refusal(document)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ([{"kind": "hand", "seat": 0}], "needs cards or a total"),
        ([{"kind": "hand", "seat": 0, "total": 5, "cards": ["2"]}], "both cards and a total"),
        (
            [{"kind": "hand", "seat": 0, "total": 10_000}],
            "total should be a whole number from -9,999 to 9,999",
        ),
        ([{"kind": "hand", "seat": 0, "total": 5}], "where nobody has gone out"),
        ([{"kind": "went_out", "seat": 3}], "names seat 3, where nobody sits"),
        ([{"kind": "went_out", "seat": 0, "replaces": "0"}], "does not come before it"),
        ([{"kind": "redeal", "round": 30}], "round 30, which the game does not have"),
        ([{"kind": "redeal"}, {"kind": "redeal", "id": "0"}], "the id of an earlier entry"),
        ([{"kind": "redeal"}, {"kind": "removal", "target": "0"}], "earlier adjustment or call"),
        ([{"kind": "leave", "seat": 0}, {"kind": "leave", "seat": 1}], "fewer than 2 players"),
        ([{"kind": "seating", "order": [0, 1, 1], "dealer": 0}], "seat each player once"),
        ([{"kind": "carried", "totals": [1, 2]}], "each player who started"),
        ([{"kind": "carried", "totals": [1, 2, 3]}, {"kind": "redeal"}], "played on paper"),
        ([{"kind": "swap"}], "log[0].kind should be one of buy"),
        ([{"kind": "buy", "seat": 0}], "log[0].number is missing"),
        ([{"kind": "hand", "seat": 0, "cards": ["K", 2]}], "log[0].cards[1] should be one of 2"),
        ([{"kind": "join", "seat": 1, "after": 0}], "cannot be a latecomer’s"),
        ([{"kind": "comeback", "seat": 1, "after": 0}], "a player who is away"),
    ],
)
def test_a_log_that_cannot_be_true_is_refused(log, words):
    document = sample()
    game = document["games"][0]
    game["rules"] = SHANGHAI.to_data()
    usual = {"round": 1, "device": "a", "at": game["started_at"]}
    game["names"] = ["Ana", "Ben", "Cy"]
    game["log"] = [usual | {"id": str(n)} | entry for n, entry in enumerate(log)]
    assert words in refusal(document)


def places(node):
    for step in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, step
        if isinstance(node[step], dict | list):
            yield from places(node[step])


def mutate(random, document):
    game = random.choice(document["games"])
    part = random.choice([document, game, game["log"] or game, game["log"] or game])
    node, step = random.choice(list(places(part)))
    if game["log"] and random.random() < 0.3:
        node, step = game["log"], random.randrange(len(game["log"]))
    luck = random.random()
    if type(node[step]) is int and luck < 0.7:
        node[step] += random.choice([-1, 1])
    elif isinstance(node, list) and luck < 0.5:
        node.insert(random.randrange(len(node)), node.pop(step))
    elif luck < 0.75 and (isinstance(node, list) or luck < 0.2):
        del node[step]
    else:
        node[step] = copy.deepcopy(random.choice(ODD_VALUES))


def test_a_mutated_archive_is_refused_or_gives_games_that_can_be_shown_and_played(app):
    user, refusals, shown = User(app), [], 0
    rules = [rule for rule in app.url_map.iter_rules() if "GET" in rule.methods]
    for seed in range(70):
        random = Random(seed)
        document = json.loads(archive.write(any_scorebook.batch(random, games=1)))
        document["games"][0] |= {"key": f"k{seed}", "binned_at": None}
        mutate(random, document)
        try:
            batch = archive.read(json.dumps(document).encode())
        except FileError as error:
            refusals.append(str(error))
            continue
        with app.app_context():
            batches.add(batch)
        for saved in batch.games:
            shown += 1
            urls = [r.rule.replace("<key>", saved.key) for r in rules if r.arguments == {"key"}]
            for url in urls:
                assert user.get(f"{url}?round=1&seat=1").status_code < 500, (seed, url)
            game = saved.game
            for target in reversed(game.in_force):
                with suppress(RefusedError):
                    game = admit(game, Undo(id=f"undo-{target}", target=target))
                assert game.standings
    for rule in rules:
        if not rule.arguments:
            assert user.get(rule.rule).status_code < 500, rule.rule
    with app.app_context():
        assert len(archive.read(archive.write(batches.everything())).games) == shown > 15
    assert len(refusals) > 15
    assert all(re.fullmatch(r"Th.{20,300}\.", line) for line in refusals)


def test_the_example_in_the_docs_is_an_archive():
    docs = (DATA.parent.parent / "docs" / "formats.md").read_bytes()
    (saved,) = archive.read(re.search(b"```json(.*?)```", docs, re.DOTALL)[1]).games
    assert (saved.game.totals, saved.game.over) == ((0, 25), True)
