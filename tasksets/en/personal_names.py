"""Personal names as forms, lists and letters write them. All the people are made up."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record, words
from tasksets.en._everyday import FIRST_NAMES, SURNAMES, person
from tasksets.relation import Relation

CATEGORY = "Interpersonal relationships"
# Middle names that go with any first name, and the letters that a holder of each title may have.
MIDDLE_NAMES = words("Lee Morgan Taylor Jordan Riley Avery Robin Casey Blair Drew Jamie Sage")
DEGREES = {
    "Dr.": words("PhD MD DDS DVM"),
    "Prof.": words("PhD MD MBA CPA"),
    "Rev.": words("MDiv PhD"),
    "Capt.": words("RN MD MBA"),
    "Judge": words("JD LLM"),
    "Coach": words("MEd MS"),
}


def fields(rng: Random) -> Record:
    first, middle, last = map(rng.choice, (FIRST_NAMES, MIDDLE_NAMES, SURNAMES))
    title = rng.choice(list(DEGREES))
    return {
        "First": first,
        "Middle": middle,
        "Last": last,
        "first": first.lower(),
        "last": last.lower(),
        "FIRST": first.upper(),
        "LAST": last.upper(),
        "title": title,
        "degree": rng.choice(DEGREES[title]),
    }


def relations() -> Iterator[Relation]:
    yield from Procedures("name-order", "Community").convert(
        "name",
        fields,
        {
            "'First Last' order": "{First} {Last}",
            "directory order (Last, First)": "{Last}, {First}",
            "'Last First' order": "{Last} {First}",
            "passport style (LAST, First)": "{LAST}, {First}",
            "airline style (LAST/FIRST)": "{LAST}/{FIRST}",
            "the style 'Last (First)'": "{Last} ({First})",
        },
    )
    yield from parts()
    yield from initials()
    yield from usernames()
    yield from salutations()
    yield from sorting()


def parts() -> Iterator[Relation]:
    family = Procedures("name-part", "Community")
    yield from family.extract(
        "full name",
        fields,
        ["{First} {Middle} {Last}"],
        {
            "the first name": "{First}",
            "the middle name": "{Middle}",
            "the surname": "{Last}",
            "the first and last names": "{First} {Last}",
        },
    )
    yield from family.extract(
        "name badge",
        fields,
        ["{title} {First} {Last}, {degree}"],
        {
            "the title before the name": "{title}",
            "the letters after the name": "{degree}",
            "the name without title or letters": "{First} {Last}",
            "the given name": "{First}",
            "the family name": "{Last}",
        },
    )


def initials() -> Iterator[Relation]:
    family = Procedures("name-initials", "School")
    yield from family.fill(
        fields,
        "{First} {Last}",
        {
            "the initials of this name, without periods": "{First[0]}{Last[0]}",
            "the initials of this name, each with a period and no space": "{First[0]}.{Last[0]}.",
            "shorten the first name to an initial with a period": "{First[0]}. {Last}",
            "shorten the surname to an initial with a period": "{First} {Last[0]}.",
            "cite this author in APA style (Surname, F.)": "{Last}, {First[0]}.",
            "cite this author in Vancouver style (Surname F)": "{Last} {First[0]}",
        },
    )
    yield from family.fill(
        fields,
        "{First} {Middle} {Last}",
        {
            "the three initials of this name, run together": "{First[0]}{Middle[0]}{Last[0]}",
            "reduce the middle name to an initial with a period": "{First} {Middle[0]}. {Last}",
            "reduce both given names to initials with periods": "{First[0]}. {Middle[0]}. {Last}",
        },
    )


def usernames() -> Iterator[Relation]:
    family = Procedures("name-username", "Internet")
    yield from family.fill(
        fields,
        "{First} {Last}",
        {
            "make a lower-case login of the form first.last": "{first}.{last}",
            "make a lower-case login from the first initial and the surname": "{first[0]}{last}",
            "make a lower-case login from the first name and last initial": "{first}{last[0]}",
            "make a lower-case login of the form last_first": "{last}_{first}",
            "make a handle of the form @firstlast": "@{first}{last}",
            "the address of this person, as first.last@example.com": "{first}.{last}@example.com",
        },
    )
    for noun, given in (("login", "{first}_{last}"), ("address", "{first}.{last}@example.org")):
        request = f"the capitalized full name of the person with this {noun}"
        yield from family.fill(fields, given, {request: "{First} {Last}"})


def salutations() -> Iterator[Relation]:
    yield from Procedures("name-salutation", "Manners").fill(
        fields,
        "{title} {First} {Last}",
        {
            "open a formal letter with 'Dear', the title and the surname": "Dear {title} {Last}",
            "greet this person with 'Hi' and the first name": "Hi {First}",
            "address this person by title and surname only": "{title} {Last}",
            "thank this person by first name, like 'Thanks, Jo!'": "Thanks, {First}!",
            "address a card to this person's household as 'The ... Family'": "The {Last} Family",
            "write an 'Attn:' line with this name, leaving out the title": "Attn: {First} {Last}",
        },
    )


def sorting() -> Iterator[Relation]:
    def two_people(rng: Random) -> list[str]:
        return [person(rng), person(rng)]

    def by_surname(name: str) -> list[str]:
        return name.split()[::-1]

    yield from Procedures("name-sorting", CATEGORY).apply(
        two_people,
        {
            "the guest who is listed first when sorted by surname": lambda p: min(
                p, key=by_surname
            ),
            "the guest who is listed last when sorted by surname": lambda p: max(p, key=by_surname),
            "the contact who comes first when sorted by first name": min,
            "the contact who comes last when sorted by first name": max,
        },
        " and ".join,
    )
