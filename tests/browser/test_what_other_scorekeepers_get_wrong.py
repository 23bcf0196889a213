from playwright.sync_api import expect

from tests.browser.phone import IN_REACH, NEXT, UNDO
from tests.worked_game import PLAYERS, ROUNDS


def test_scores_outlast_a_reload_an_idle_spell_and_a_crash(table, server):
    table.play(ROUNDS[0])
    table.saved()
    table.page.clock.install()
    table.reload()
    table.has_totals(0, 25, 80, 35)

    table.page.clock.fast_forward("20:00")
    table.play(ROUNDS[1])
    table.saved()

    server.kill()
    server.start()
    table.page.evaluate("localStorage.clear()")
    table.reload()
    table.has_totals(40, 25, 85, 70)


def test_correcting_round_1_from_round_4_keeps_rounds_2_and_3(table):
    for round in ROUNDS[:3]:
        table.play(round)
    table.tap("Sheet")
    table.touch(table.score("Cy", 1))
    table.tap("Remove Joker", NEXT)
    table.has_totals(75, 110, 35, 75)
    table.tap("Table")
    table.sees("Round 4 of 7")


def test_a_skipped_player_neither_scores_0_nor_falls_behind(table):
    table.tap("Ana went out", "K", NEXT, NEXT)
    table.sees("Tap the cards first.")
    table.tap("Dee …", "A", "Next: Cy", "Close")
    table.sees("No score yet for Cy")
    table.sees("Round 1 of 7")
    expect(table.in_sheet('[data-round="1"] .score')).to_have_text(["out", "10", "?", "20"])
    table.tap("Table", "Count hands", "2", "Save round")
    table.sees("Round 2 of 7")
    table.has_totals(0, 10, 5, 20)


def test_a_tie_names_every_winner(phone):
    phone.start_game(["Ana", "Ben", "Cy"])
    phone.tap("Nobody went out", "K", NEXT, "A", NEXT, "2", "3", NEXT)
    phone.tap("More", "End the game early")
    phone.sees("Ana and Cy share the win")
    expect(phone.page.locator(".place")).to_have_text(["1", "1", "3"])
    phone.tap("Home")
    phone.sees("Ana and Cy shared the win")


def test_7_is_asked_about_and_minus_25_stays_minus_25(table):
    table.tap("Ana went out", "Type total", "7", NEXT)
    table.sees("No hand that Ben could hold adds up to 7")
    table.tap("Change it")
    table.sees("Ben’s hand")
    table.tap("7", "0", NEXT, "Minus", "2", "5", NEXT, "Keep -25", "5", NEXT)
    table.has_totals(0, 70, -25, 5)


def test_names_and_totals_are_seen_together(table):
    table.play(ROUNDS[0])
    table.saved()
    rows = table.page.locator(".players li")
    expect(rows.locator(".total")).to_have_text(["0", "25", "80", "35"])
    expect(rows.locator(".behind")).to_have_text(["winning", "25 behind", "80 behind", "35 behind"])
    assert all(part.evaluate(IN_REACH) for part in rows.locator(".name, .total").all())

    table.page.set_viewport_size({"width": 390, "height": 400})  # too short for all the rounds
    table.tap("Sheet")
    for scrolled in (0, 120):
        table.page.locator("#sheet .scroll").evaluate("(s, y) => s.scrollTo(0, y)", scrolled)
        cells = table.page.locator(".sheet thead th, .sheet tfoot td").all()
        assert [cell.evaluate(IN_REACH) for cell in cells] == [True] * 9


def test_no_single_tap_loses_a_player_or_a_score(table):
    table.play(ROUNDS[0])
    table.saved()
    url, tapped = table.page.url, 0
    totals = [f"{name} {total}" for name, total in zip(PLAYERS, (0, 25, 80, 35), strict=True)]
    for view in ("table", "more"):
        table.page.goto(f"{url}?view={view}")
        buttons = table.page.locator(f"#{view}").get_by_role("button")
        buttons.first.wait_for()
        for index in range(buttons.count()):
            buttons.nth(index).press("Enter")
            table.has_totals(0, 25, 80, 35)
            expect(table.page.locator("#news")).to_contain_text(", ".join(totals))
            table.control(UNDO).filter(visible=True).press("Enter")
            if view == "more":
                table.tap("Undo it")
            table.sees("Undo Dee’s 35")
            tapped += 1
    assert tapped == 11
