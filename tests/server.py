"""The real command, as a child process on loopback."""

import os
import re
import subprocess
import sys

COMMAND = [sys.executable, "-m", "scorekeeper"]
LOCAL = ["--host", "127.0.0.1", "--no-browser"]


def environment(**settings):
    clean = {key: value for key, value in os.environ.items() if not key.startswith("SCOREKEEPER_")}
    return clean | {"PYTHONIOENCODING": "utf-8"} | settings


class Server:
    def __init__(self, data_dir, **settings):
        self.data_dir, self.settings, self.port = data_dir, settings, 0

    def start(self):
        self.process = subprocess.Popen(
            [*COMMAND, *LOCAL, "--port", str(self.port), "--data-dir", str(self.data_dir)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=environment(**self.settings),
        )
        self.output = ""
        for line in self.process.stdout:
            self.output += line
            if "Ctrl+C" in line:
                break
        self.link, port, self.code = re.search(
            r"(http://127\.0\.0\.1:(\d+)/\?code=(\S+))", self.output
        ).groups()
        self.port = int(port)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
