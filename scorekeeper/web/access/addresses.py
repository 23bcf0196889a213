"""Where other phones can find this computer, and where they used to."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

from scorekeeper.storage import folder

REMEMBERED = timedelta(weeks=8)  # how long Home mentions a former address

# Virtual adapters have no end of names, so real ones are recognised, and all others come after.
# Linux and macOS give short names such as wlan0 and en0; Windows gives the hardware's description.
_REAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit")
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg)|virtual|tunnel|vpn")


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home Wi-Fi first. Sends nothing."""
    if os.getenv("SCOREKEEPER_IN_CONTAINER"):
        return []  # no phone can reach the container's own
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        doubt = 2 if _VIRTUAL.search(name) else 0 if _REAL.search(name) else 1
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.")):
                ranked.append((doubt, not ip.ip.startswith("192.168."), ip.ip))
    return [address for *_, address in sorted(ranked)]


def for_phones(path: str) -> list[str]:
    """Links to this path, the likeliest first. Empty if only this computer can reach the server."""
    if public := current_app.config["PUBLIC_URL"]:
        return [public + path]
    here = urlsplit(request.host_url)
    if not _is_local(here.hostname or ""):
        return [f"{here.scheme}://{here.netloc}{path}"]
    if current_app.config.get("LOOPBACK_ONLY"):
        return []
    return [f"http://{address}:{here.port or 80}{path}" for address in lan_addresses()]


def from_this_computer() -> bool:
    host = urlsplit(request.host_url).hostname or ""
    return _is_local(host) or host == request.remote_addr


def note_visit() -> None:
    """Keep the day on which a phone last used each address."""
    visit = {request.host_url.rstrip("/"): f"{datetime.now(UTC):%F}"}
    if not from_this_computer() and not visit.items() <= (visits := _visits()).items():
        with suppress(folder.StorageError):  # a full disk must not keep anyone out
            folder.write_secret(_file(), "\n".join(map(" ".join, (visits | visit).items())))


def phone_has_come() -> bool:
    """Whether a phone has visited an address that still leads here."""
    return not all(map(_is_gone, _visits()))


def former() -> str | None:
    """The address that phones used until lately, if it no longer leads here."""
    since = f"{datetime.now(UTC) - REMEMBERED:%F}"
    gone = [(day, origin) for origin, day in _visits().items() if day > since and _is_gone(origin)]
    return max(gone)[1] if gone else None


def _is_gone(origin: str) -> bool:
    if public := current_app.config["PUBLIC_URL"]:
        return bool(origin != public)
    then, now = urlsplit(origin), urlsplit(request.host_url)
    if not re.fullmatch(r"[\d.]+", then.hostname or ""):
        return False  # a host name still leads here when the number changes
    ours = lan_addresses()  # none are known in a container
    return then.port != now.port or (bool(ours) and then.hostname not in (*ours, now.hostname))


def _visits() -> dict[str, str]:
    with suppress(folder.StorageError):
        return dict(re.findall(r"(\S+) (\S+)", folder.read_secret(_file())))
    return {}


def _file() -> Path:
    return Path(current_app.instance_path) / "phone-addresses"


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
