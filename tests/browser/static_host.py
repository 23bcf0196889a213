"""A plain file server on loopback, with the static site in a subfolder."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.command import run


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle(self):
        if self.server.is_on:  # otherwise the connection just closes
            super().handle()


class StaticHost(ThreadingHTTPServer):
    """By its number, a browser takes loopback for as secure as HTTPS."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.folder, self.port, self.is_on = folder, self.server_port, True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser may hang up at any time."""

    def publish(self, *flags, under="family/cards"):
        """Gives the link."""
        run("site", self.folder / under, *flags)
        return f"http://127.0.0.1:{self.port}/{under}/"


def open_file(phone, content):
    """On History."""
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    phone.page.get_by_label("Open a file").set_input_files(file)
