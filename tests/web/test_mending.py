"""A seat of one game is given to the person who really sat in it."""

import pytest

from scorekeeper.rules.checks import RefusedError
from scorekeeper.scorebook import mending, players
from tests.web.user import User


def mend(user, seat, name, identity=None):
    with user.app.app_context():
        mending.mend_seat(user.url.rpartition("/")[2], seat, name, identity)
        return {player.name: player.seats for player in players.everyone()}


def test_a_wrong_spelling_is_no_player_and_no_former_name(user):
    user.start(["Ana", "Bne"])
    assert mend(user, 1, "Ben") == mend(user, 1, "Ben") == {"Ana": 1, "Ben": 1}
    with user.app.app_context():
        assert players.by_typed_name().keys() == {"ana", "ben"}
        assert players.identify(1, "Bne").id is None


def test_the_right_person_may_be_known_and_the_wrong_one_keeps_their_other_games(app, user):
    earlier = User(app).start(["Cy", "Dee"])
    user.start(["Ana", "Cy"])
    with app.app_context():
        identity, _ = players.by_typed_name()["dee"]
    assert mend(user, 1, "Her old name", identity) == {"Ana": 1, "Cy": 1, "Dee": 2}
    assert (earlier.game.names, user.game.names) == (("Cy", "Dee"), ("Ana", "Dee"))


def test_capitals_can_be_mended(user):
    assert mend(user.start(["ana", "Ben"]), 0, "Ana") == {"Ana": 1, "Ben": 1}


@pytest.mark.parametrize(("seat", "reason"), [(0, "Ben already has a seat"), (5, "Nobody sits")])
def test_what_cannot_be_is_refused(user, seat, reason):
    with pytest.raises(RefusedError, match=reason):
        mend(user.start(["Ana", "Ben"]), seat, "ben")
    assert user.game.names == ("Ana", "Ben")
