"""The real server, raced and killed."""

import itertools
import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException

import pytest

from tests.server import Caller, QuickServer, Server
from tests.worked_game import PLAYERS


def penalty(name):
    return {"kind": "adjustment", "id": name, "round": 1, "seat": 0, "points": 1, "confirmed": 1}


def stored_ids(phone, url, kind="adjustment"):
    return [each["id"] for each in phone.json(url)[1]["game"]["log"] if each["kind"] == kind]


def test_sixteen_threads_pass_no_buy_limit_and_lose_no_entry(tmp_path):
    def race(n):
        answers = []
        for seat, number in itertools.product(range(2), (1, 2, 3)):
            name = f"{n}-{seat}-{number}"
            buy = {"kind": "buy", "id": f"b{name}", "round": 1, "seat": seat, "number": number}
            answers.append(phones[n].json(f"{url}/entries", buy | {"confirmed": int(number == 2)}))
            assert phones[n].json(f"{url}/entries", penalty(name))[0] == 200
        return answers

    with QuickServer(tmp_path) as server, ExitStack() as stack, ThreadPoolExecutor(16) as pool:
        phones = [stack.enter_context(Caller(server)) for _ in range(16)]
        url = phones[0].start(PLAYERS)
        answers = list(itertools.chain(*pool.map(race, range(16))))
        buys, extras = (stored_ids(phones[0], url, kind) for kind in ("buy", "adjustment"))
    assert {status for status, _ in answers} == {200, 409}
    assert sum(reply.get("new", False) for _, reply in answers) == 4
    assert (len(buys), len(extras)) == (2 * 2, 16 * 6)


def test_repeated_kill_9_loses_no_acknowledged_entry_and_doubles_none(tmp_path):
    acknowledged, unanswered, names = [], [], map(str, itertools.count())
    enough = threading.Semaphore(0)

    def write_until_cut_off(phone):
        for name in names:
            try:
                assert phone.json(f"{url}/entries", penalty(name))[0] == 200
            except (OSError, HTTPException):
                unanswered.append(name)
                break
            acknowledged.append(name)
            enough.release()

    with QuickServer(tmp_path) as server, ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        phones = [stack.enter_context(Caller(server)) for _ in range(4)]
        url = phones[0].start(PLAYERS)
        for writes in random.Random(7).choices(range(5, 25), k=6):
            writers = [pool.submit(write_until_cut_off, phone) for phone in phones]
            for _ in range(writes):
                assert enough.acquire(timeout=60)
            server.kill()
            for writer in writers:
                writer.result()
            server.start()
            stored = set(stored_ids(phones[0], url))
            assert stored >= set(acknowledged)
        for name in unanswered:
            phones[0].json(f"{url}/entries", penalty(name))
        stored = stored_ids(phones[0], url)
    assert sorted(stored) == sorted(acknowledged + unanswered)


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGTERM")
def test_the_system_can_stop_it_cleanly(tmp_path):
    with Server(tmp_path) as server, Caller(server):
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
