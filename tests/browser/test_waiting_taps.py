from playwright.sync_api import expect

from tests.worked_game import ROUNDS

# All that the script paints while taps wait. Places are left to the server.
PAINTED = """() => [...document.querySelectorAll(
  "[data-banner]:not([hidden]), [data-total], .holding, .coins, .sheet tbody, #counting p"
)].map((node) => node.outerHTML.replace(/\\s+/g, " ").replace(' class="leader"', "")
  .replaceAll(' class=""', "").replace(/ hidden=""/g, " hidden"))"""


def test_taps_wait_for_the_server_and_look_as_they_will_once_saved(table, server):
    table.tap("Buy for Dee")
    table.saved()
    server.kill()
    table.tap("Undo")
    table.play(ROUNDS[0])
    table.sees("Round 2 of 7")
    table.tap("Buy for Cy", "Dee went out", "K", "Next: Ben", "Close")
    table.sees("No connection. 9 taps waiting on this phone.")
    painted = table.page.evaluate(PAINTED)

    server.start()
    table.has_totals(10, 25, 80, 35)
    table.page.reload()
    assert table.page.evaluate(PAINTED) == painted


def test_a_tap_whose_reply_was_lost_counts_once(table, server):
    def lose_reply(route):
        local = route.request.url.replace("table.test", "127.0.0.1")
        route.fetch(url=local, headers=route.request.all_headers())
        route.abort()

    table.page.route("**/entries", lose_reply)
    table.tap("Buy for Ben")
    table.sees("1 tap waiting")
    url = table.page.url
    table.page.close()
    table.open(url)
    table.saved()
    table.page.goto(f"{url}/changes")
    expect(table.page.locator(".changes li")).to_have_count(1)
