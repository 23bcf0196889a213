"""A guest's passes: one for each game that their link has opened."""

import hmac

from flask import request, session

from scorekeeper.scorebook import guests
from scorekeeper.scorebook.guests import Invitation
from scorekeeper.web.access import codes, cookie

# A cookie holds 4 KB.
_PASSES_KEPT = 30
_GAMES_KEPT = 10


def admit(key: str, invitation: Invitation) -> bool:
    """Whether this phone has a pass, or gets one from its link or from the game before."""
    if not _holds(invitation):
        wanted, shown = codes.guest_pass(invitation.secret), request.args.get("guest", "")
        follows = invitation.secret_before and codes.guest_pass(invitation.secret_before) in held()
        if not (follows or hmac.compare_digest(shown.encode(), wanted.encode())):
            return False
        # A pass that is first shown after the game's hour is marked, and leads into no rematch.
        new = wanted if invitation.may_score else f"late {wanted}"
        cookie.remember(passes=[*held(), new][-_PASSES_KEPT:], edition=codes.edition())
    if key not in games():
        cookie.remember(games=[*games(), key][-_GAMES_KEPT:], edition=codes.edition())
    return True


def held() -> list[str]:
    return list(session.get("passes", []))


def games() -> list[str]:
    """The keys of the last few games that this phone was a guest of, oldest first."""
    return list(session.get("games", []))


def open_game() -> str | None:
    """The key of the latest game that still lets this phone in."""
    for key in reversed(games()):
        if (invitation := guests.invitation(key)) and _holds(invitation) and not invitation.binned:
            return key
    return None


def were_revoked(key: str) -> bool:
    invitation = guests.invitation(key)
    return invitation is not None and key in games() and not _holds(invitation)


def _holds(invitation: Invitation) -> bool:
    wanted = codes.guest_pass(invitation.secret)
    return wanted in held() or f"late {wanted}" in held()
