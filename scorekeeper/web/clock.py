"""The players' time zone, which need not be the server's."""

from datetime import UTC, date, datetime, timedelta, timezone

from flask import request


def zone() -> timezone | None:
    """From the cookie that `page.js` sets. None is this computer's own zone."""
    minutes = request.cookies.get("utc-offset", type=int)
    return (
        None if minutes is None or abs(minutes) > 14 * 60 else timezone(timedelta(minutes=minutes))
    )


def today() -> date:
    return datetime.now(UTC).astimezone(zone()).date()
