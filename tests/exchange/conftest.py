import pytest

from tests.web.user import running


@pytest.fixture
def scorebook(tmp_path):
    """An empty one, which the test is inside."""
    with running(tmp_path) as app, app.app_context():
        yield app
