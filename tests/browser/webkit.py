"""Debian's WebKitGTK, which stands in for Safari."""

import json
import os
import select
import socket
import socketserver
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

IS_INSTALLED = any(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"))
PATIENCE = 30
# A script can tap again before the app has drawn the last tap, as no finger can. So it waits.
TAP = """(name) => {
  if (window.isDrawing) return "still drawing";
  const label = (node) => (node.getAttribute("aria-label") ?? node.textContent).trim();
  const control = [...document.querySelectorAll("button, a")]
    .filter((node) => !node.closest("[inert]") && node.offsetParent)
    .find((node) => label(node).match(`^(${name})$`));
  if (!control) return document.body.innerText;
  control.click();
  window.isDrawing = true;
  setTimeout(() => setTimeout(() => (window.isDrawing = false)));
  return true;
}"""
FILL = """(name, text) => document.readyState === "complete"
  && Object.assign(document.querySelector(`[name=${name}]`), { value: text })
    .dispatchEvent(new Event("input"))"""


class WebKit:
    def __init__(self, window):
        self.window = window

    def send(self, line):
        print(line.replace("\n", " "), file=self.window.stdin, flush=True)
        return json.loads(self.window.stdout.readline())

    def until(self, function, *args):
        deadline = time.monotonic() + PATIENCE
        while (found := self.send(f"({function})(...{json.dumps(args)})")) is not True:
            assert time.monotonic() < deadline, f"{args}: {found}"
            time.sleep(0.02)

    def tap(self, *names):
        for name in names:
            self.until(TAP, name)

    def sees(self, text):
        self.until("(t) => document.body.innerText.includes(t) || document.body.innerText", text)

    def fill(self, name, text):
        self.until(FILL, name, text)


@contextmanager
def webkit(home, server, url):
    """Every request goes to the server, through a proxy, so that its name is not loopback's."""
    home.mkdir(exist_ok=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    script = Path(__file__).with_name("webkit_window.py")
    with _proxy(server) as port:
        command = [
            "xvfb-run",
            "-a",
            "/usr/bin/python3",
            "-I",
            script,
            home,
            f"http://127.0.0.1:{port}",
        ]
        with subprocess.Popen(command, env=env, encoding="utf-8", **pipes) as window:
            browser = WebKit(window)
            browser.send(url)
            yield browser


@contextmanager
def _proxy(server):
    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", server.port)) as far:
                other = {far: self.request, self.request: far}
                while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy.server_address[1]
        finally:
            proxy.shutdown()
