"""A signed-in phone, at the level of HTTP."""

import html
import re
from contextlib import contextmanager

from scorekeeper.scorebook import games
from scorekeeper.scorebook.stored_games import new_key
from scorekeeper.storage.database import db
from scorekeeper.web.app import make_app
from tests import head_start
from tests.worked_game import PLAYERS, ROUNDS

# Anyone may fetch these. They hold nothing of the household's.
PUBLIC = ("static", "health.check", "away.shell", "away.files", "away.worker")
JSON = {"Accept": "application/json"}


@contextmanager
def running(data_dir, code=None):
    head_start.put_database_in(data_dir)
    app = make_app(data_dir, code)
    try:
        yield app
    finally:
        with app.app_context():
            db.engine.dispose()


def text_of(response):
    """What a reader sees, on one line."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def every_route(app, game_url):
    """Each method and address that the app answers, filled in with this game."""
    for rule in app.url_map.iter_rules():
        url = rule.rule.replace("/games/<key>", game_url).replace("<ref>", "shanghai")
        url = re.sub(r"<any\((\w+)[^>]*>", r"\1", url)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            if rule.endpoint not in PUBLIC:
                yield method, re.sub("<[^>]+>", "1", url)


class User:
    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.get = self.client.get
        self.get("/", query_string={"code": app.config["HOUSEHOLD_CODE"]})
        self.token = re.search(r'name="csrf_token" value="([^"]+)', self.get("/export").text)[1]

    def post(self, url, headers=None, **fields):
        return self.client.post(url, data={"csrf_token": self.token} | fields, headers=headers)

    def try_to_start(self, names=PLAYERS, **fields):
        usual = {"id": new_key(), "dealer": 1, "ace": 20, "joker": 50, "penalty_cards": 2}
        seats = {f"player{number}": name for number, name in enumerate(names, 1)}
        return self.post("/new", **usual | seats | fields)

    def start(self, names=PLAYERS, **fields):
        response = self.try_to_start(names, **fields)
        assert response.status_code == 303, text_of(response)
        self.url = response.location
        return self

    def send(self, kind, headers=JSON, **fields):
        fields = {"id": new_key(), "kind": kind} | fields
        return self.post(f"{self.url}/entries", headers, **fields)

    def enter(self, kind, **fields):
        response = self.send(kind, **fields)
        assert response.status_code == 200, response.json.get("problem")
        return response.json

    def play(self, rounds=7):
        """The first rounds of the worked game."""
        for round in ROUNDS[:rounds]:
            for name, buys in round["buys"].items():
                for n in range(buys):
                    self.enter("buy", round=round["round"], seat=PLAYERS.index(name), number=n + 1)
            self.enter("went_out", round=round["round"], seat=PLAYERS.index(round["went_out"]))
            for name, cards in round["hands"].items():
                seat = PLAYERS.index(name)
                self.enter("hand", round=round["round"], seat=seat, cards=" ".join(cards))
        return self

    @property
    def game(self):
        with self.app.app_context():
            return games.load(self.url.rpartition("/")[2]).game
