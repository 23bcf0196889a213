import pytest

from tests.web.user import User, running


@pytest.fixture
def app(tmp_path):
    with running(tmp_path) as app:
        yield app


@pytest.fixture
def user(app):
    return User(app)
