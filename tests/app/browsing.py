"""What a user does in the page."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def open_file(page, path):
    page.set_input_files("#file", path)
    expect(page.locator("#name")).to_have_text(path.name)
    expect(page.locator("#entry")).to_be_focused()
    return page


def cell(page, row, column):
    """By the number beside the row, and the column's place, from 1."""
    numbered = page.locator(".slick-row", has=page.locator(f".number:text-is('{row}')"))
    return numbered.locator(f".l{column} > div")


def shows(page, column, texts, kind=None):
    for row, text in texts.items():
        expect(cell(page, row, column).locator("span")).to_have_text(text)
        if kind:
            expect(cell(page, row, column)).to_have_class(kind)


def type_down(page, *answers):
    for answer in answers:
        page.keyboard.type(answer)
        page.keyboard.press("Enter")


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def downloaded(page, button="#download"):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_bytes()
