"""The players' time zone, which need not be the server's."""

from datetime import UTC, date, datetime, timedelta, timezone

from flask import request

FURTHEST_ZONE_MINUTES = 14 * 60  # from UTC


def zone() -> timezone | None:
    """Read the zone from the cookie that `clock.js` sets. None is this computer's own."""
    minutes = request.cookies.get("utc-offset", type=int)
    if minutes is None or abs(minutes) > FURTHEST_ZONE_MINUTES:
        return None
    return timezone(timedelta(minutes=minutes))


def now() -> datetime:
    return datetime.now(UTC).astimezone(zone())


def today() -> date:
    return now().date()


def read(text: object) -> datetime | None:
    """A time from a phone, or None if it is not one."""
    try:
        moment = datetime.fromisoformat(str(text))
    except ValueError:
        return None
    return moment if moment.tzinfo else None
