"""Tell a container or a monitor whether the database answers, and nothing else."""

from flask import Blueprint, Response, request
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from scorekeeper.storage.database import db
from scorekeeper.storage.models import GameRow

pages = Blueprint("health", __name__)


@pages.get("/health")
def check() -> Response:
    try:
        db.session.execute(select(GameRow.key).limit(1))
    except DBAPIError:
        return Response("failing\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


def under_any_host_name() -> Response | None:
    """Answer before any guard, since a monitor has no code and does not use the public address."""
    return check() if request.path == "/health" and request.method in ("GET", "HEAD") else None
