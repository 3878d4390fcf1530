"""URLs, file paths, spreadsheet cells, logs, versions and codes."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record, items, words
from tasksets.en._everyday import FIRST_NAMES, TOPICS, WORDS
from tasksets.relation import Relation

FOLDERS = words("docs downloads archive projects shared backup work desktop drafts scans")
EXTENSIONS = words("pdf docx txt csv png jpg xlsx zip html json")
COLUMNS = "ABCDEFGHIJKL"
LOG_MESSAGES = items("""connection closed, request timed out, cache cleared, job finished,
    disk almost full, file not found, retrying upload, settings reloaded, session expired""")


def url(rng: Random) -> Record:
    return {
        "scheme": rng.choice(["http", "https"]),
        "host": f"{rng.choice(words('www shop blog news docs app'))}.example."
        + rng.choice(["com", "org", "net"]),
        "section": rng.choice(words("help items posts search files tags")),
        "page": rng.choice(TOPICS),
        "query": rng.choice(WORDS),
        "number": rng.randint(1, 60),
        "anchor": rng.choice(words("top intro reviews faq details comments")),
    }


def file(rng: Random) -> Record:
    return {
        "user": rng.choice(FIRST_NAMES).lower(),
        "folder": rng.choice(FOLDERS),
        "stem": rng.choice(TOPICS) + rng.choice(["", "", "_final", "_2024", "_old"]),
        "ext": rng.choice(EXTENSIONS),
    }


def cell(rng: Random) -> Record:
    column, row = rng.randrange(8), rng.randint(2, 60)
    return {
        "col": COLUMNS[column],
        "index": column + 1,
        "right": COLUMNS[column + 1],
        "last_col": COLUMNS[column + rng.randint(1, 4)],
        "row": row,
        "below": row + 1,
        "above": row - 1,
        "last_row": row + rng.randint(2, 30),
        "function": rng.choice(words("SUM AVERAGE MAX MIN COUNT MEDIAN")),
        "sheet": rng.choice(words("Sales Budget Stock Staff Orders Costs Data")),
    }


def relations() -> Iterator[Relation]:
    yield from urls()
    yield from files()
    yield from spreadsheets()
    yield from logs()
    yield from versions()
    yield from codes()


def urls() -> Iterator[Relation]:
    yield from Procedures("path-part", "Internet").extract(
        "URL",
        url,
        ["{scheme}://{host}/{section}/{page}?q={query}&page={number}#{anchor}"],
        {
            "the host name": "{host}",
            "the scheme": "{scheme}",
            "the path": "/{section}/{page}",
            "the first path segment": "{section}",
            "the last path segment": "{page}",
            "the value of the q parameter": "{query}",
            "the page number": "{number}",
            "the fragment after the #": "{anchor}",
            "the query string after the ?": "q={query}&page={number}",
        },
    )
    family, link = Procedures("url-editing", "Internet"), "{host}/{page}"
    for request, given, answer in (
        ("switch this link to HTTPS", f"http://{link}", f"https://{link}"),
        ("drop the scheme from this link", f"{{scheme}}://{link}", link),
        ("put https:// in front of this link", link, f"https://{link}"),
        ("strip the tracking parameter from this link", link + "?utm_source={query}", link),
        ("remove the trailing slash from this link", f"{link}/", link),
        ("make this link point to the anchor 'top'", link, f"{link}#top"),
    ):
        yield from family.fill(url, given, {request: answer})


def files() -> Iterator[Relation]:
    yield from Procedures("path-part", "Smart Devices").extract(
        "file path",
        file,
        ["/home/{user}/{folder}/{stem}.{ext}", "/Users/{user}/{folder}/{stem}.{ext}"],
        {
            "the file name with its extension": "{stem}.{ext}",
            "the file name without its extension": "{stem}",
            "the extension without the dot": "{ext}",
            "the name of the folder that holds the file": "{folder}",
            "the user name": "{user}",
            "the part after the user's home folder": "{folder}/{stem}.{ext}",
        },
    )
    yield from Procedures("file-renaming", "Smart Devices").fill(
        file,
        "{stem}.{ext}",
        {
            "change this file's extension to .bak": "{stem}.bak",
            "add _copy to this file name, before the extension": "{stem}_copy.{ext}",
            "the name of this file once gzip has added its extension": "{stem}.{ext}.gz",
            "put draft_ at the start of this file name": "draft_{stem}.{ext}",
            "name a second download of this file, with (1) before the dot": "{stem} (1).{ext}",
            "the full path of this file inside /var/backup": "/var/backup/{stem}.{ext}",
            "hide this file on Linux by starting its name with a dot": ".{stem}.{ext}",
        },
    )


def spreadsheets() -> Iterator[Relation]:
    family = Procedures("spreadsheet-reference", "Economy")
    forms = {
        "relative form (A1)": "{col}{row}",
        "absolute form ($A$1)": "${col}${row}",
        "R1C1 notation": "R{row}C{index}",
        "the style 'column A, row 1'": "column {col}, row {row}",
    }
    yield from family.convert("cell reference", cell, forms)
    yield from family.fill(
        cell,
        "{col}{row}",
        {
            "the spreadsheet cell just below this one": "{col}{below}",
            "the spreadsheet cell just above this one": "{col}{above}",
            "the spreadsheet cell to the right of this one": "{right}{row}",
        },
    )
    yield from Procedures("spreadsheet-formula-part", "Economy").extract(
        "formula",
        cell,
        ["={function}({sheet}!{col}{row}:{last_col}{last_row})"],
        {
            "the function name": "{function}",
            "the sheet name": "{sheet}",
            "the cell range without the sheet": "{col}{row}:{last_col}{last_row}",
            "the first cell of the range": "{col}{row}",
            "the last cell of the range": "{last_col}{last_row}",
            "the number of the first row": "{row}",
        },
    )


def logs() -> Iterator[Relation]:
    def entry(rng: Random) -> Record:
        return {
            "level": rng.choice(words("INFO WARN ERROR DEBUG")),
            "service": rng.choice(words("auth billing search mailer storage scheduler")),
            "message": rng.choice(LOG_MESSAGES),
            "pid": rng.randint(100, 9999),
            "ip": f"{rng.choice(['192.0.2', '198.51.100', '203.0.113'])}.{rng.randint(1, 254)}",
            "method": rng.choice(words("GET POST PUT DELETE")),
            "page": rng.choice(TOPICS),
            "status": rng.choice([200, 201, 301, 403, 404, 500, 503]),
            "ms": rng.randint(3, 900),
        }

    family = Procedures("record-field", "Internet")
    yield from family.extract(
        "log line",
        entry,
        ["[{level}] {service} (pid {pid}): {message}", "{service}[{pid}] {level}: {message}"],
        {
            "the severity level": "{level}",
            "the service name": "{service}",
            "the process ID": "{pid}",
            "the message text": "{message}",
        },
    )
    yield from family.extract(
        "web server log entry",
        entry,
        ['{ip} "{method} /{page}" {status} {ms}ms'],
        {
            "the client's IP address": "{ip}",
            "the HTTP method": "{method}",
            "the requested path": "/{page}",
            "the status code": "{status}",
            "the response time with its unit": "{ms}ms",
        },
    )


def versions() -> Iterator[Relation]:
    def version(rng: Random) -> tuple[int, int, int]:
        return rng.randint(1, 9), rng.randint(0, 15), rng.randint(0, 12)

    def dotted(parts: tuple[int, ...]) -> str:
        return ".".join(map(str, parts))

    yield from Procedures("version-number", "Smart Devices").apply(
        version,
        {
            "the major number of this version": lambda v: v[0],
            "the minor number of this version": lambda v: v[1],
            "the patch number of this version": lambda v: v[2],
            "shorten this version to major.minor": lambda v: dotted(v[:2]),
            "the next patch release after this version": lambda v: dotted((*v[:2], v[2] + 1)),
            "the next minor release, as x.y.0": lambda v: f"{v[0]}.{v[1] + 1}.0",
            "the next major release, as x.0.0": lambda v: f"{v[0] + 1}.0.0",
            "make a Git tag by putting v before this version": lambda v: f"v{dotted(v)}",
        },
        dotted,
    )


def codes() -> Iterator[Relation]:
    def document(rng: Random) -> Record:
        serial = rng.randint(100, 998)
        prefix = rng.choice(words("INV ORD PO REF TKT QUO"))
        return {"prefix": prefix, "year": rng.randint(2015, 2026), "n": serial, "next": serial + 1}

    yield from Procedures("document-id", "Economy").fill(
        document,
        "{prefix}-{year}-{n}",
        {
            "the letter prefix of this document ID": "{prefix}",
            "the year in this document ID": "{year}",
            "the serial number at the end of this document ID": "{n}",
            "the ID of the next document in this series": "{prefix}-{year}-{next}",
            "write this document ID without hyphens": "{prefix}{year}{n}",
            "rewrite this document ID as serial/year": "{n}/{year}",
            "mark this document ID as revised by appending -R1": "{prefix}-{year}-{n}-R1",
        },
    )
