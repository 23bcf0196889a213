from tests.browser.axe import violations
from tests.browser.test_every_screen import SMALL_TARGETS
from tests.exchange.sheets import SHEETS

PASTE = "Or paste from a spreadsheet"


def screens(phone):
    phone.page.goto(f"{phone.home}/import")
    yield "choose"
    phone.page.get_by_label("Choose files").set_input_files(SHEETS / "bad-cell.csv")
    phone.tap("Preview")
    phone.sees("Row 3, column B (Ana): “4o”")
    yield "refusal"
    phone.tap("Cancel")
    phone.field(PASTE).fill(f"Ana\t{'W' * 40}\n10\t20\n25\t30\n40\t55")
    phone.tap("Preview")
    phone.sees("running totals, or each round’s score?")
    yield "question"
    phone.tap("These are the players")
    phone.sees("2 questions first")
    phone.tap("Running totals")
    phone.sees("1 question first")
    phone.tap("The lowest total wins")
    phone.sees("Ana 40")
    for words in ("Read it another way", "Rows and columns"):
        phone.page.get_by_text(words).press("Enter")
    phone.fill({"Numbers of the game in row 2": "Each round’s score", "Row 4": "Left out"})
    if not phone.scripts:
        phone.tap("Show what that changes")
    phone.sees("Ana 35")
    yield "second thoughts"
    phone.tap("Cancel")
    assert phone.field(PASTE).input_value().endswith("40\t55")
    phone.field(PASTE).fill("")
    files = [SHEETS / "players-down.csv", SHEETS / "wrong-total.csv"]
    phone.page.get_by_label("Choose files").set_input_files(files)
    phone.tap("Preview")
    phone.sees("When did you play?")
    yield "no year"
    phone.field("Year").fill("2019")
    phone.tap("Use this year")
    phone.sees("Not saved yet")
    phone.sees("Ben’s total as 275")
    yield "preview"
    phone.tap("Import 3 games")
    phone.sees("Imported 3 games")
    yield "done"
    phone.page.get_by_label("Choose files").set_input_files(files)
    phone.tap("Preview")
    phone.sees("Already in the scorebook: 3 games")
    yield "nothing new"
    phone.tap("Choose another file")
    phone.field(PASTE).fill((SHEETS / "family/a-column-that-is-nobody.csv").read_text("utf-8"))
    phone.tap("Preview")
    phone.page.get_by_role("checkbox", name="Minutes").uncheck()
    yield "players"
    phone.tap("These are the players")
    phone.sees("1 question first")
    phone.tap("The lowest total wins")
    phone.sees("Rolf won")
    phone.sees("“Minutes” is no player")
    yield "unticked"


def test_every_step_is_accessible_at_320_px(new_phone):
    phone = new_phone(size=(320, 568))
    for screen in screens(phone):
        assert violations(phone) == [], screen
        assert phone.page.evaluate(SMALL_TARGETS) == [], screen
        phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 320, screen
        phone.page.evaluate("document.documentElement.style.fontSize = ''")


def test_it_needs_no_script(new_phone):
    assert list(screens(new_phone(java_script_enabled=False)))[-1] == "unticked"
