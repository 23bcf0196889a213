"""Each player's colour. It follows from the name alone, so a phone needs no scorebook for it.

`static/js/words/colours.ts` is the same, and `static/css/base.css` has the colours.
"""

from collections.abc import Iterable

_COLOURS = 12
_STEP = 5  # to the next colour to try. It shares no factor with 12, so it reaches them all.
_BASE, _PRIME = 139, 65521  # of the hash. This base parts Mom, Dad, Grandma and Grandpa.


def colours(names: Iterable[str]) -> dict[str, str]:
    """A CSS class for each name at one table, whatever the order of the seats.

    Of two who would share a colour, the same one always takes another that is free.
    """
    hashes = {name: _hash(name) for name in names if name}
    in_turn = sorted(hashes, key=hashes.__getitem__)
    owners: dict[int, str] = {}
    for name in in_turn:
        owners.setdefault(hashes[name] % _COLOURS, name)
    for name in in_turn:
        for step in range(_COLOURS):
            if owners.setdefault((hashes[name] + step * _STEP) % _COLOURS, name) == name:
                break
    return {name: f"colour-{colour}" for colour, name in owners.items()}


def _hash(name: str) -> int:
    value = 0
    for byte in name.encode():
        value = (value * _BASE + byte) % _PRIME
    return value
