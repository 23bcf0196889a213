"""Where other phones can find this computer."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

# Virtual adapters have no end of names, so real ones are recognised, and all others come after.
# Linux and macOS give short names such as wlan0 and en0; Windows gives the hardware's description.
_REAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|wlan|802\.11|ethernet|gbe|gigabit")
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg)|virtual|tunnel|vpn")


def lan_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be on the home Wi-Fi first. Sends nothing."""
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


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
