import io
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
import segno

from scorekeeper import cli
from scorekeeper.cli import server as serving
from tests.command import refusal, run
from tests.server import COMMAND, LOCAL, Caller, QuickServer, Server, environment
from tests.web.user import running


def complaint(*args):
    """The one line with which the command gives up, in a process of its own."""
    result = subprocess.run(
        [*COMMAND, *LOCAL, *map(str, args)],
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        timeout=60,
    )
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


def qr_code(link):
    drawing = io.StringIO()
    segno.make(link, micro=False).terminal(out=drawing, compact=True, border=2)
    return drawing.getvalue()


def test_it_prints_a_link_and_its_qr_code_and_keeps_the_code(tmp_path):
    with Server(tmp_path / "new" / "100%?#") as first:
        assert qr_code(first.link) in first.output
    with Server(first.data_dir) as second:
        assert second.code == first.code
    assert (first.data_dir / "scorekeeper.db").exists()
    if sys.platform != "win32":
        assert (first.data_dir / "secret-key").stat().st_mode & 0o077 == 0


def test_ones_own_code_works_on_a_console_that_only_knows_ascii(tmp_path):
    with Server(tmp_path, SCOREKEEPER_CODE="Zoë & Ben", PYTHONIOENCODING="ascii") as server:
        assert server.code == "Zo%C3%AB+%26+Ben"
        assert "Ctrl+C" in server.output


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal(*LOCAL, "--port", port, "--data-dir", tmp_path)


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_an_unwritable_data_folder_gets_one_line(tmp_path, name):
    (tmp_path / "file").touch()
    line = refusal(*LOCAL, "--port", 0, "--data-dir", tmp_path / name)
    assert f"cannot write to the data folder {tmp_path / name}" in line


def test_a_damaged_database_gets_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "scorekeeper.db"
    database.write_bytes(b"Not a database. " * 100)
    assert "is not a database" in complaint("--port", 0, "--data-dir", tmp_path)
    assert database.read_bytes() == b"Not a database. " * 100


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_code_file_may_be_edited(tmp_path, encoding):
    (tmp_path / "household-code").write_bytes(" Zoë’s table\r\n\r\n".encode(encoding))
    with running(tmp_path) as app:
        assert app.config["HOUSEHOLD_CODE"] == "Zoë’s table"


def test_a_code_file_that_is_not_utf_8_gets_one_line(tmp_path):
    (tmp_path / "household-code").write_text("Zoë’s table", "utf-16")
    assert "household-code: it is not UTF-8" in refusal(*LOCAL, "--port", 0, "--data-dir", tmp_path)


def test_flask_finds_the_app_and_the_data_folder_setting(tmp_path):
    output = subprocess.check_output(
        [sys.executable, "-m", "flask", "--app", "scorekeeper", "routes"],
        encoding="utf-8",
        env=environment(SCOREKEEPER_DATA_DIR=str(tmp_path)),
    )
    assert "/games/<key>/entries" in output
    assert (tmp_path / "household-code").read_text().strip() in output


def test_phones_are_sent_to_the_home_network_first(monkeypatch, capsys):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth0": "169.254.3.4",
        "wlan0": "10.0.0.7",
        "wlan1": ("fe80::1", 0, 2),
    }
    adapters = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=found[n])]) for n in found]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    serving.announce(cli.build_parser().get_default("host"), 80, "abc")
    output = capsys.readouterr().out
    assert re.findall("//(.*):80", output) == [
        "10.0.0.7",
        "192.168.56.1",
        "172.17.0.1",
        "127.0.0.1",
    ]
    assert qr_code("http://10.0.0.7:80/?code=abc") in output


@pytest.mark.parametrize(
    "line",
    [
        "--port 1 --data-dir X --no-browser",
        "--port 1 --data-dir X --no-browser serve",
        "--port 1 serve --data-dir X --no-browser",
        "--port 2 --data-dir Y serve --port=1 --data-dir X --no-browser",
    ],
)
def test_flags_may_come_before_the_command_or_after_it(line):
    args = cli.build_parser().parse_args(line.split())
    assert (args.host, args.port, args.data_dir, args.no_browser) == ("0.0.0.0", 1, Path("X"), True)


def test_in_a_container_its_own_address_is_never_offered(monkeypatch, capsys):
    monkeypatch.setenv("SCOREKEEPER_IN_CONTAINER", "1")
    serving.announce("0.0.0.0", 80, "abc")
    output = capsys.readouterr().out
    assert re.findall("//(.*):80", output) == ["127.0.0.1"]
    assert ("SCOREKEEPER_PUBLIC_URL" in output, "▀" in output) == (True, False)
    serving.announce("0.0.0.0", 80, "abc", "http://table.test:9000")
    assert qr_code("http://table.test:9000/?code=abc") in capsys.readouterr().out


def test_settings_stand_in_for_flags_and_are_checked(monkeypatch, capsys):
    for name, value in {"HOST": "::1", "PORT": "9", "PUBLIC_URL": "https://Table.test/"}.items():
        monkeypatch.setenv(f"SCOREKEEPER_{name}", value)
    for line, port in (("", 9), ("serve", 9), ("--port 1 serve", 1), ("serve --port 1", 1)):
        args = cli.build_parser().parse_args(line.split())
        assert (args.host, args.port, args.public_url) == ("::1", port, "https://table.test")
    monkeypatch.setenv("SCOREKEEPER_TRUSTED_PROXY", "nginx")
    with pytest.raises(SystemExit):
        cli.build_parser().parse_args([])
    assert "SCOREKEEPER_TRUSTED_PROXY, must be an IP address" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_with_too_old_a_python_the_launcher_says_where_to_get_one(tmp_path):
    launcher = shutil.copy(Path(__file__).parent.parent / "Scorekeeper.command", tmp_path)
    (tmp_path / "python3").symlink_to(shutil.which("false"))
    env = environment(PATH=f"{tmp_path}:{os.environ['PATH']}")
    result = subprocess.run(["sh", launcher], input=b"\n", capture_output=True, env=env)
    assert result.returncode == 1
    assert re.search(rb"3.11 or newer.*python.org.*Press Return", result.stdout, re.DOTALL)


def test_an_upload_that_is_too_big_is_explained_and_a_huge_one_is_not_read(tmp_path):
    with QuickServer(tmp_path) as server, Caller(server) as phone:
        refused = phone.call("/import", {"pasted": "a" * 21 * 2**20})
        assert (refused.status, b"20 MB" in refused.body) == (413, True)
        assert phone.call("/import", {"any": 1}, **{"Content-Length": 2**29}).status == 413


def test_it_tells_its_version(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert re.fullmatch(r"scorekeeper \d+\.\d+\.\d+\n", capsys.readouterr().out)


def test_a_second_start_opens_the_first(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setenv("DISPLAY", ":0")
    with QuickServer(tmp_path) as first:
        output = run("--host", "127.0.0.1", "--port", first.port, "--data-dir", tmp_path)
    assert ("already running" in output, opened) == (True, [first.link])


def test_neither_a_killed_server_nor_a_command_passes_for_a_running_one(tmp_path):
    with QuickServer(tmp_path):
        pass
    with running(tmp_path), QuickServer(tmp_path) as second:
        assert "Scorekeeper is running" in second.output


def test_the_real_path_of_the_data_folder_is_printed(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to("real")
    with QuickServer(tmp_path / "link") as server:
        assert f"kept in {tmp_path.resolve() / 'real'}" in server.output


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_the_demo_shows_a_family_and_leaves_nothing_behind(tmp_path, stop):
    command = [*COMMAND, "demo", *LOCAL, "--port", "0", "--data-dir", tmp_path / "real"]
    env = environment(TMPDIR=str(tmp_path), SCOREKEEPER_DATA_DIR=str(tmp_path / "real"))
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as demo:
        try:
            link = next(line for line in demo.stdout if "?code=" in line).split()[-1]
            with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(link) as home:
                assert b"Grandma Jo" in home.read()
            assert len(list(tmp_path.iterdir())) == 1
        finally:
            demo.send_signal(getattr(signal, stop))
            try:
                demo.communicate(timeout=60)
            finally:
                demo.kill()
    assert list(tmp_path.iterdir()) == []
