"""Debian's WebKitGTK, driven over WebDriver. It stands in for Safari."""

import json
import os
import select
import socket
import socketserver
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
PATIENCE = 60
TAP = """const name = new RegExp(`^(${arguments[0]})$`);
  const label = (node) => (node.getAttribute("aria-label") ?? node.textContent).trim();
  const control = [...document.querySelectorAll("button, a")]
    .find((node) => name.test(label(node)) && !node.closest("[inert]") && node.offsetParent);
  control?.click();
  return Boolean(control);"""


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, ""

    def send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, self.session + path, json.dumps(body))
            return json.load(connection.getresponse())["value"]
        finally:
            connection.close()

    def open(self, url):
        self.send("POST", "/url", url=url)

    def until(self, script, *args):
        deadline = time.monotonic() + PATIENCE
        while (found := self.send("POST", "/execute/sync", script=script, args=args)) is not True:
            assert time.monotonic() < deadline, f"{args}: {found}"
            time.sleep(0.02)

    def tap(self, *names):
        for name in names:
            self.until(TAP, name)

    def sees(self, text):
        script = "const all = document.body.innerText; return all.includes(arguments[0]) || all"
        self.until(script, text)

    def fill(self, name, text):
        self.until(
            """const box = document.querySelector(`[name=${arguments[0]}]`);
            return Boolean(box) && ((box.value = arguments[1]),
              box.dispatchEvent(new Event("input", { bubbles: true })));""",
            name,
            text,
        )


@contextmanager
def webkit(home, server):
    """Every request goes to the server, through a proxy, so that its name is not loopback's."""
    style = home / ".config/gtk-3.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text("* { min-width: 0; padding: 0; margin: 0; }")
    with ExitStack() as stack:
        screen = stack.enter_context(_running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]))
        settings = {"HOME": str(home), "DISPLAY": f":{int(screen.stdout.readline())}"}
        settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with socket.create_server(("127.0.0.1", 0)) as free:
            browser = WebKit(free.getsockname()[1])
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={browser.port}"]
        stack.enter_context(_running(command, {"PATH": os.environ["PATH"], **settings}))
        proxy = stack.enter_context(_proxy(server))
        options = {"binary": str(BROWSER), "args": ["--automation"]}
        wanted = {
            "webkitgtk:browserOptions": options,
            "proxy": {"proxyType": "manual", "httpProxy": f"127.0.0.1:{proxy}"},
        }
        for _ in range(PATIENCE * 10):
            with suppress(ConnectionRefusedError):
                made = browser.send("POST", "/session", capabilities={"alwaysMatch": wanted})
                break
            time.sleep(0.1)
        browser.session = f"/session/{made['sessionId']}"
        stack.callback(browser.send, "DELETE", "")
        browser.send("POST", "/window/rect", width=390, height=700)
        yield browser


@contextmanager
def _running(command, env=None):
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, **quiet) as process:
        try:
            yield process
        finally:
            process.terminate()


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
