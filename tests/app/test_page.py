"""Filling a table, in a real browser."""

import mimetypes
import re

from playwright.sync_api import expect

import styleicl
from tests.app.browsing import cell, downloaded, open_file, paste, shows, type_down

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["Ada Lovelace", "Alan Turing", "Grace Hopper", "Emmy Noether", "Mary Somerville"]
SHORT = ["Lovelace, A.", "Turing, A.", "Hopper, G."]


def people(path, answers=()):
    answers = [*(f'"{answer}"' for answer in answers), *[""] * len(NAMES)]
    rows = [f"00{at},{name},{MARKUP},{answers[at]}\r\n" for at, name in enumerate(NAMES)]
    path.write_bytes(("id,name,<b>note</b>,short\r\n" + "".join(rows)).encode("utf-8-sig"))
    return path


def test_a_table_is_typed_in_filled_corrected_and_downloaded(serve, visit, tmp_path):
    mimetypes.add_type("text/plain", ".js")  # as on some Windows machines
    page = open_file(visit(serve()), people(tmp_path / "people.csv"))
    shows(page, 3, {2: MARKUP})
    page.get_by_role("checkbox", name="<b>note</b>").uncheck()
    page.click("#fill")
    expect(page.locator("#error")).to_contain_text("There are no examples for 'short'")

    cell(page, 2, 4).click()
    type_down(page, *SHORT[:2])
    shows(page, 4, {4: "Hopper, G.", 6: "Somerville, M."}, "suggestion")
    expect(page.locator("#suggested-rule")).to_contain_text("name")
    page.keyboard.press("Enter")
    shows(page, 4, {4: "Hopper, G.", 6: "Somerville, M."}, "guess")
    page.keyboard.press("ControlOrMeta+Enter")
    shows(page, 4, {4: "Hopper, G."}, "typed")
    page.get_by_role("button", name="Fill again").click()
    expect(page.locator("#filled")).to_have_text("Filled 2 rows.")
    by_command = tmp_path / "filled.csv"
    styleicl.fill(people(tmp_path / "typed.csv", SHORT), by_command, input_column="name")
    assert downloaded(page) == by_command.read_bytes()
    assert b'"Noether, E."' in by_command.read_bytes()

    page.go_back()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete people.csv").click()
    expect(page.locator("#kept")).to_be_hidden()
    assert not [*(tmp_path / "data" / "tables").iterdir()]


def test_nothing_is_lost_in_a_restart_and_two_tabs_see_one_table(serve, visit, tmp_path):
    page = open_file(visit(server := serve()), people(tmp_path / "people.csv"))
    other = visit(server, address := page.url)
    type_down(page, "one")
    cell(other, 4, 4).click()
    type_down(other, "three")
    for tab in (page, other):
        shows(tab, 4, {2: "one", 4: "three"}, "typed")

    server.stop()
    type_down(page, "two")
    type_down(other, "four")
    expect(other.locator("#unsent")).to_contain_text("This browser keeps what you type")
    other.close()
    server.start()
    expect(page.locator("#unsent")).to_be_hidden()
    other = visit(server)
    other.get_by_role("link", name="people.csv").click()
    assert other.url == address
    for tab in (page, other):
        shows(tab, 4, {2: "one", 3: "two", 4: "three", 5: "four"}, "typed")
    for _ in range(3):
        page.keyboard.press("ControlOrMeta+z")
    shows(other, 4, {2: "one", 3: "", 4: "", 5: ""})
    page.keyboard.press("ControlOrMeta+y")
    shows(other, 4, {4: "three"})


def test_the_grid_moves_pastes_and_copies_like_a_spreadsheet(serve, visit, tmp_path):
    page = open_file(visit(serve()), people(tmp_path / "people.csv"))
    paste(page, 'a\r\n"b\nc"\r\n"d"\r\n5" nail\r\n')
    shows(page, 4, {2: "a", 3: "b ↵ c", 4: '"d"', 5: '5" nail', 6: ""})
    page.keyboard.press("Control+ArrowDown")
    type_down(page, "joined?", "last")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("F2")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("x")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("dropped")
    page.keyboard.press("Escape")
    shows(page, 4, {4: '"d"', 5: '5" naixl', 6: "last"})

    page.click("#add-column")
    expect(page.locator("#column-name")).to_be_focused()
    page.keyboard.type("Name #")
    cell(page, 2, 5).click()
    page.keyboard.insert_text("日本")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("Shift+ArrowDown")
    page.evaluate("navigator.clipboard.writeText('')")
    page.keyboard.press("ControlOrMeta+c")
    while not (copied := page.evaluate("navigator.clipboard.readText()")):
        page.wait_for_timeout(20)
    assert copied == 'a\t日本\n"b\nc"\t'
    page.keyboard.press("Delete")
    shows(page, 4, {2: "", 3: ""})
    cell(page, 6, 4).click()
    page.keyboard.press("ControlOrMeta+v")
    shows(page, 5, {2: "", 6: "日本"})
    expect(page.locator("#error")).to_have_text(
        "1 row of what you pasted did not fit in the table."
    )
    assert downloaded(page).startswith("\ufeffid,name,<b>note</b>,short,Name #\r\n".encode())
    expect(page.locator("#context")).to_contain_text("Row 6 · name: Mary Somerville")
    cell(page, 2, 1).hover()
    page.mouse.down()
    cell(page, 2, 1).hover(position={"x": 3, "y": 3})  # a drag starts where the mouse first moves
    cell(page, 4, 2).hover()
    page.mouse.up()
    expect(page.locator(".selected")).to_have_count(6)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#column")).to_be_focused()


def test_a_column_of_the_file_changes_only_when_that_is_allowed(serve, visit, tmp_path):
    content = b"id,phone\n1,702 555 1931\n2,\n3,503 555 2125\n4,919 555 8537\n"
    (table := tmp_path / "phones.csv").write_bytes(content)
    page = open_file(visit(serve()), table)
    expect(page.locator("#column-name")).to_have_value("answer")
    cell(page, 3, 2).click()
    type_down(page, "206 555 6064")
    expect(page.locator("#locked")).to_contain_text("“phone” came with your file")
    assert downloaded(page) == content
    page.click("#allow")
    shows(page, 2, {3: "206 555 6064"})
    assert b"2,206 555 6064\n" in downloaded(page)
    page.get_by_role("button", name="Restore").click()
    shows(page, 2, {3: ""})
    assert downloaded(page) == content


def test_answers_are_looked_up_and_a_rule_is_saved_and_exported(serve, visit, tmp_path):
    page = open_file(visit(serve()), people(tmp_path / "people.csv", SHORT))
    page.get_by_role("checkbox", name="<b>note</b>").uncheck()
    page.click("#fill")
    (plan := tmp_path / "plan.json").write_bytes(downloaded(page, "#save-rule"))
    styleicl.fill(people(tmp_path / "next.csv"), filled := tmp_path / "filled.csv", load=plan)
    assert "Noether, E." in filled.read_text()
    page.select_option("#format", "duckdb")
    assert downloaded(page, "#save-rule").decode() == styleicl.export_rule(plan, "duckdb")

    born = zip(NAMES, ["London", "Maida Vale", "New York", "Erlangen", "Jedburgh"], strict=True)
    (reference := tmp_path / "born.csv").write_text("\n".join(["who,town", *map(",".join, born)]))
    page.click("#add-column")
    expect(page.locator("#column-name")).to_have_value("answer")
    page.set_input_files("#reference", reference)
    cell(page, 2, 5).click()
    type_down(page, "London", "Maida Vale")
    shows(page, 5, {5: "Erlangen"}, "suggestion")
    expect(page.locator("#suggested-rule")).to_contain_text("born.csv")


def test_a_large_table_scrolls_suggests_and_sorts_by_confidence(serve, visit, tmp_path):
    rows = (f"user{at}@site{at % 7}.org,," for at in range(100_000))
    rows = [row.replace("user77777", "odd") for row in rows]
    (table := tmp_path / "large.csv").write_text("\n".join(["mail,note,user", *rows]))
    page = open_file(visit(serve()), table)
    expect(page.locator("#range")).to_have_text("100,000 rows")
    type_down(page, "user0", "user1")
    page.keyboard.press("Control+ArrowDown")
    shows(page, 3, {100_001: "user99999"}, "suggestion")
    assert page.locator(".slick-row").count() < 100
    page.keyboard.press("Enter")
    expect(page.locator("#filled")).to_have_text("Filled 99,998 rows.", timeout=300_000)
    page.select_option("#order", "unsure")
    expect(page.locator("#entry")).to_have_attribute("aria-label", re.compile("row 77779: odd"))
    page.select_option("#show", "typed")
    expect(page.locator("#range")).to_have_text("2 of 100,000 rows")
