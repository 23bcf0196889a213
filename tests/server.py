"""The real command, as a child process on loopback."""

import gzip
import json
import multiprocessing
import os
import re
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlencode

from flask import Flask

from scorekeeper import cli
from scorekeeper.web import assets
from tests import head_start

COMMAND = [sys.executable, "-m", "scorekeeper"]
LOCAL = ["--host", "127.0.0.1", "--no-browser"]


def environment(**settings):
    clean = {key: value for key, value in os.environ.items() if not key.startswith("SCOREKEEPER_")}
    return clean | {"PYTHONIOENCODING": "utf-8"} | settings


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Server:
    """The command from a cold start."""

    def __init__(self, data_dir, *flags, port=0, **settings):
        self.data_dir, self.flags, self.settings, self.port = data_dir, flags, settings, port

    def start(self):
        args = [*LOCAL, "--port", str(self.port), "--data-dir", str(self.data_dir), *self.flags]
        self.stdout, self.output = self._launch(args, environment(**self.settings)), ""
        for line in self.stdout:
            self.output += line
            if "Ctrl+C" in line:
                break
        self.link, port, self.code = re.search(
            r"(http\S+:(\d+)/\?code=(\S+))", self.output
        ).groups()
        self.port = self.port or int(port)
        return self

    def kill(self):
        self.process.kill()
        self._wait()
        self.stdout.close()

    def _launch(self, args, env):
        self.process = subprocess.Popen(
            [*COMMAND, *args], stdout=subprocess.PIPE, encoding="utf-8", env=env
        )
        return self.process.stdout

    def _wait(self):
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class QuickServer(Server):
    """The same command in a fork of a process that has imported it already."""

    release = None  # another address for the static files, as after an upgrade

    def _launch(self, args, env):
        head_start.put_database_in(self.data_dir)
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["pytest", __name__, "tests.warm_process"])
        ours, theirs = forks.Pipe(duplex=False)
        with ours, theirs:
            self.process = forks.Process(
                target=_serve,
                args=(args, env, theirs, self.release, Flask.jinja_options),
                daemon=True,
            )
            self.process.start()
            return os.fdopen(os.dup(ours.fileno()), encoding="utf-8")

    def _wait(self):
        self.process.join()


def _serve(args, env, output, release, jinja_options):
    Flask.jinja_options = jinja_options
    if release:
        assets.url_path = lambda: release
    os.environ.clear()
    os.environ.update(env)
    sys.stdout = os.fdopen(output.fileno(), "w", encoding="utf-8")
    cli.main(args)


class Caller:
    """A signed-in phone without a browser. It keeps its connection open, as browsers do."""

    def __init__(self, server, connection=None):
        self.connection = connection or HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.cookie = ""
        self.call(f"/?code={server.code}")
        self.token = re.search(rb'name="csrf_token" value="([^"]+)', self.call("/export").body)[1]

    def call(self, url, form=None, **headers):
        body = form and urlencode({"csrf_token": self.token} | form)
        headers |= {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        try:
            self.connection.request("POST" if form else "GET", url, body, headers)
            response = self.connection.getresponse()
            response.body = response.read()
        except BaseException:
            self.connection.close()  # the next call opens another
            raise
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def json(self, url, form=None):
        response = self.call(url, form, **{"Accept": "application/json", "Accept-Encoding": "gzip"})
        zipped = response.getheader("Content-Encoding") == "gzip"
        return response.status, json.loads(
            gzip.decompress(response.body) if zipped else response.body
        )

    def start(self, names, rules="shanghai"):
        form = {f"player{number}": name for number, name in enumerate(names, 1)}
        form |= {"id": os.urandom(8).hex(), "rules": rules}
        return self.call("/new", form).getheader("Location")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()
