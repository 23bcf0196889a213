"""A WebKitGTK window with a cache on disk, for the system's Python, which has the bindings.

Each line of input is a script. Each line of output is its value, as JSON. WebDriver is of no use
here, because its sessions are private, and so have no cache to reopen the app from.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

folder, proxy = sys.argv[1:]
data = WebKit2.WebsiteDataManager(base_cache_directory=folder, base_data_directory=folder)
data.set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings.new(proxy, None)
)
data.get_cookie_manager().set_persistent_storage(
    f"{folder}/cookies", WebKit2.CookiePersistentStorage.TEXT
)
view = WebKit2.WebView(web_context=WebKit2.WebContext(website_data_manager=data))
window = Gtk.Window(child=view, default_width=390, default_height=664)


def answer(_view, result):
    try:
        print(view.evaluate_javascript_finish(result).to_json(0) or "null", flush=True)
    except GLib.Error:  # the page went meanwhile
        print("null", flush=True)


def obey(*_):
    line = sys.stdin.readline()
    if line.startswith(("http", "about:")):
        view.load_uri(line.strip())
        print("true", flush=True)
    elif line:
        view.evaluate_javascript(line, -1, None, None, None, answer)
    else:
        Gtk.main_quit()
    return bool(line)


GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
window.show_all()
Gtk.main()
