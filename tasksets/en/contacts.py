"""Telephone numbers, street addresses and e-mail addresses, all from ranges kept for fiction."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record, items, words, yes_no
from tasksets.en._everyday import FIRST_NAMES, SURNAMES, TOPICS, WEEKDAYS, person
from tasksets.relation import Pair, Relation

AREA_CODES = words("202 206 212 213 303 305 312 404 415 503 512 602 617 702 713 808 901 919")
TOWNS = items("""Austin TX 787, Denver CO 802, Boston MA 021, Seattle WA 981, Miami FL 331,
    Chicago IL 606, Portland OR 972, Atlanta GA 303, Phoenix AZ 850, Columbus OH 432,
    Nashville TN 372, Madison WI 537, Omaha NE 681, Boise ID 837, Tulsa OK 741, Reno NV 895""")
STREETS = words("Oak Maple Cedar Pine Elm Lake Hill Park River Mill Church Spring Willow Sunset")
STREET_TYPES = items("Street St, Avenue Ave, Road Rd, Boulevard Blvd, Drive Dr, Lane Ln, Court Ct")
DIRECTIONS = words("North South East West")


def phone(rng: Random) -> Record:
    return {
        "area": rng.choice(AREA_CODES),
        "line": f"01{rng.randrange(100):02}",
        "other": f"01{rng.randrange(100):02}",
        "extension": rng.randint(10, 899),
        "name": rng.choice(FIRST_NAMES),
        "day": rng.choice(WEEKDAYS),
    }


def address(rng: Random) -> Record:
    city, state, zip_start = rng.choice(TOWNS).split()
    kind, short_kind = rng.choice(STREET_TYPES).split()
    return {
        "number": rng.randint(2, 2400),
        "street": rng.choice(STREETS),
        "kind": kind,
        "short": short_kind,
        "side": rng.choice(DIRECTIONS),
        "unit": f"{rng.randint(1, 20)}{rng.choice('ABCD')}",
        "city": city,
        "state": state,
        "zip": f"{zip_start}{rng.randint(2, 19):02}",
    }


def email(rng: Random) -> Record:
    first, last = rng.choice(FIRST_NAMES), rng.choice(SURNAMES)
    return {
        "name": f"{first} {last}",
        "user": rng.choice([f"{first}.{last}", first, f"{first[0]}{last}"]).lower(),
        "host": rng.choice(["", "mail.", "sales.", "hr.", "help."]) + "example",
        "ending": rng.choice(["com", "org", "net"]),
        "tag": rng.choice(TOPICS),
    }


def relations() -> Iterator[Relation]:
    yield from phone_formats()
    yield from phone_parts()
    yield from phone_privacy_and_checks()
    yield from addresses()
    yield from emails()


def phone_formats() -> Iterator[Relation]:
    yield from Procedures("phone-format", "Smart Devices").convert(
        "US phone number",
        phone,
        {
            "XXX-XXX-XXXX form": "{area}-555-{line}",
            "bracketed (XXX) XXX-XXXX form": "({area}) 555-{line}",
            "dotted form": "{area}.555.{line}",
            "plain digits": "{area}555{line}",
            "E.164 form (+1 and digits)": "+1{area}555{line}",
            "+1 XXX XXX XXXX form": "+1 {area} 555 {line}",
        },
    )


def phone_parts() -> Iterator[Relation]:
    yield from Procedures("phone-part", "Community").extract(
        "phone number",
        phone,
        ["({area}) 555-{line} ext. {extension}", "{area}-555-{line} x{extension}"],
        {
            "the area code": "{area}",
            "the extension": "{extension}",
            "the seven-digit local number": "555-{line}",
            "the four digits before the extension": "{line}",
            "the area code and local number as XXX-XXX-XXXX": "{area}-555-{line}",
        },
    )
    yield from Procedures("phone-in-message", "Interpersonal relationships").extract(
        "voicemail",
        phone,
        [
            "Hi, it's {name}. Call {area}-555-{line} on {day}, or fax {area}-555-{other}.",
            "{name} here. My fax is {area}-555-{other}, but please ring {area}-555-{line} {day}.",
            "This is {name}. On {day} phone me at {area}-555-{line}. Fax: {area}-555-{other}.",
        ],
        {
            "the number to call": "{area}-555-{line}",
            "the fax number": "{area}-555-{other}",
            "the caller's name": "{name}",
            "the day to call back": "{day}",
        },
    )


def phone_privacy_and_checks() -> Iterator[Relation]:
    yield from Procedures("phone-masking", "Internet").fill(
        phone,
        "{area}-555-{line}",
        {
            "hide all but the last four digits of this phone number with X": "XXX-XXX-{line}",
            "replace the last four digits of this phone number with asterisks": "{area}-555-****",
            "mask every digit after the area code with X": "{area}-XXX-XXXX",
            "mask the middle three digits of this phone number with asterisks": "{area}-***-{line}",
            "refer to this number as 'ending in' and its last four digits": "ending in {line}",
        },
    )

    def completeness(rng: Random) -> Pair:
        whole = rng.random() < 0.5
        area = f"{rng.choice(AREA_CODES)}-" if whole else ""
        return f"{person(rng)}: {area}555-01{rng.randrange(100):02}", yes_no(whole)

    def toll_free(rng: Random) -> Pair:
        free = rng.random() < 0.5
        area = rng.choice(words("800 888 877 866") if free else AREA_CODES)
        return f"1-{area}-555-01{rng.randrange(100):02}", yes_no(free)

    family = Procedures("phone-check", "Community")
    yield family.ask("say whether this contact's number has an area code (yes or no)", completeness)
    yield family.ask(
        "say whether this number is toll-free (800, 888, 877, 866): yes or no", toll_free
    )


def addresses() -> Iterator[Relation]:
    yield from Procedures("address-part", "Community").extract(
        "address",
        address,
        [
            "{number} {street} {kind}, Apt {unit}, {city}, {state} {zip}",
            "Unit {unit}, {number} {street} {kind}, {city}, {state} {zip}",
        ],
        {
            "the house number": "{number}",
            "the street name with its type": "{street} {kind}",
            "the apartment or unit number": "{unit}",
            "the city": "{city}",
            "the state code": "{state}",
            "the ZIP code": "{zip}",
            "the city and state": "{city}, {state}",
            "the house number and street": "{number} {street} {kind}",
        },
    )
    family = Procedures("address-abbreviation", "Community")
    full = "{number} {side} {street} {kind}"
    for part, short in {
        "the street type": "{number} {side} {street} {short}",
        "the compass direction": "{number} {side[0]} {street} {kind}",
        "both the direction and the street type": "{number} {side[0]} {street} {short}",
    }.items():
        yield from family.fill(address, full, {f"abbreviate {part}, without periods": short})
        yield from family.fill(address, short, {f"spell out {part} in this address": full})


def emails() -> Iterator[Relation]:
    yield from Procedures("email-part", "Internet").extract(
        "e-mail header",
        email,
        ["From: {name} ({user}@{host}.{ending})", "Reply-To: {name} [{user}@{host}.{ending}]"],
        {
            "the address": "{user}@{host}.{ending}",
            "the display name": "{name}",
            "the user name before the @": "{user}",
            "the domain after the @": "{host}.{ending}",
            "the top-level domain without its dot": "{ending}",
        },
    )
    family = Procedures("email-rewriting", "Internet")
    plain = "{user}@example.{ending}"
    spoken = "{user} at example dot {ending}"
    yield from family.fill(
        email,
        plain,
        {
            "turn this address into a mailto: link": f"mailto:{plain}",
            "write the @ as 'at' and the last period as 'dot'": spoken,
            "mask the user name as its initial and three stars": "{user[0]}***@example.{ending}",
            "move this mailbox to the domain mail.example.org": "{user}@mail.example.org",
            "add the tag +news to this address, just before the @": "{user}+news@example.{ending}",
        },
    )
    yield from family.fill(email, spoken, {"turn this dictation into an e-mail address": plain})
    tagged = "{user}+{tag}@example.{ending}"
    yield from family.fill(email, tagged, {"remove the +tag from this address": plain})
