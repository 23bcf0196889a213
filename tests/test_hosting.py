"""The proxy configuration in the docs, in a real nginx on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.server import Caller, QuickServer
from tests.worked_game import PLAYERS

DOCS = Path(__file__).parent.parent / "docs" / "hosting.md"
HOST = "scores.example.org"  # only ever a header: every connection is to 127.0.0.1
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TEMPS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx")


@contextmanager
def proxy(folder, port, upstream):
    make_keys = "openssl req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem"
    subprocess.run([*make_keys.split(), "-subj", f"/CN={HOST}"], cwd=folder, check=True)
    block = re.search("```nginx(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]
    for old, new in (("443", f"127.0.0.1:{port}"), ("8742", upstream), ("/etc/ssl/scores", folder)):
        block = re.sub(f"(?<=[ :]){old}(?=[ ;/])", str(new), block)
    temps = "".join(f"{kind}_temp_path {folder};" for kind in TEMPS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {temps} {block} }}"
    )
    with subprocess.Popen([NGINX, "-e", "errors", "-p", folder, "-c", "nginx.conf"]) as nginx:
        try:
            while not (folder / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.05)
            yield
        finally:
            nginx.terminate()


def connect(port, source="127.0.0.1"):
    trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    return HTTPSConnection("127.0.0.1", port, context=trusting, source_address=(source, 0))


class Visitor(Caller):
    def __init__(self, site):
        self.host = site.host
        super().__init__(site, connect(site.port))

    def call(self, url, form=None, **headers):
        usual = {"Host": self.host, "Referer": f"https://{self.host}/"}
        return super().call(url, form, **usual | headers)


@pytest.fixture
def site(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        port, upstream = a.getsockname()[1], b.getsockname()[1]
    host = f"{HOST}:{port}"
    with QuickServer(
        tmp_path / "data", "--public-url", f"https://{host}/", port=upstream
    ) as server:
        assert f"https://{host}/?code=" in server.output
        with proxy(tmp_path, port, server.port):
            yield SimpleNamespace(host=host, port=port, code=server.code, server=server)


def test_links_cookies_hosts_and_live_updates(site):
    with Visitor(site) as ana, Visitor(site) as ben, ThreadPoolExecutor() as pool:
        assert "; Secure" in ana.call("/").getheader("Set-Cookie")
        url = ana.start(PLAYERS)
        assert url.startswith("/games/")
        assert f'value="https://{site.host}{url}?'.encode() in ana.call(f"{url}/share").body

        poll = pool.submit(ben.json, f"{url}?wait&since={ben.json(url)[1]['game']['tag']}")
        buy = {"kind": "buy", "id": "a", "round": 1, "seat": 1, "number": 1}
        assert ana.json(f"{url}/entries", buy)[0] == 200
        assert poll.result()[1]["game"]["log"][0]["id"] == "a"

        for path in ("/", url, "/nothing"):
            refused = ana.call(path, Host="elsewhere.test")
            assert (refused.status, site.host.encode() in refused.body) == (400, True)


def test_the_code_reaches_no_log_while_scorekeeper_is_off(site, tmp_path):
    site.server.kill()
    with closing(connect(site.port)) as connection:
        connection.request("GET", f"/?code={site.code}", headers={"Host": site.host})
        assert connection.getresponse().status == 502
    assert site.code not in (tmp_path / "errors").read_text()


def test_one_visitors_guesses_do_not_lock_out_another(site):
    def guess(source, code):
        with closing(connect(site.port, source)) as connection:
            connection.request("GET", f"/?code={code}", headers={"Host": site.host})
            return connection.getresponse().status

    assert [guess("127.0.0.2", "wrong") for _ in range(11)][-2:] == [403, 429]
    assert guess("127.0.0.3", site.code) == 303


@pytest.mark.parametrize(("proxy", "other_visitor"), [("127.0.0.2", 303), ("127.0.0.3", 429)])
def test_only_the_named_proxy_is_believed(tmp_path, proxy, other_visitor):
    def guess(visitor, code):
        connection = HTTPConnection("127.0.0.1", server.port, source_address=(proxy, 0))
        with closing(connection):
            connection.request("GET", f"/?code={code}", headers={"X-Forwarded-For": visitor})
            return connection.getresponse().status

    with QuickServer(tmp_path, SCOREKEEPER_TRUSTED_PROXY="127.0.0.2") as server:
        assert [guess("127.0.0.8", "wrong") for _ in range(11)][-1] == 429
        assert guess("127.0.0.9", server.code) == other_visitor
