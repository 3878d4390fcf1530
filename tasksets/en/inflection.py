"""Inflected forms of common English words, from LemmInflect."""

from collections.abc import Iterator, Sequence
from random import Random

from lemminflect import getAllInflections

from tasksets.en._asking import Facts, balanced, words
from tasksets.relation import Pair, Relation

SOURCE = "LemmInflect"
NOUNS = words("""
    child man woman tooth foot goose mouse ox knife wife life leaf wolf shelf half loaf thief calf
    city baby story party lady country family army puppy berry cherry library factory diary hobby
    box church dish watch brush glass class fox bench beach match wish kiss branch peach sandwich
    potato tomato hero piano photo radio video zoo analysis crisis thesis criterion hypothesis
    apple table chair book door window car road river garden teacher student doctor house horse
    key boy toy day monkey valley holiday bottle pencil shirt shoe island bridge engine letter
    ticket kitchen mountain forest village song picture flower bird egg spoon plate lamp clock
    wallet blanket pillow farmer nurse lawyer market office airport castle planet rabbit tiger
    battery company colony enemy gallery memory pony victory dress address tax torch witch coach
    basket button camera candle cloud coin desk drum finger guitar hammer jacket ladder mirror
""")
IRREGULAR_VERBS = words("""
    go come see take give make know think find tell become leave feel bring begin keep hold write
    stand hear mean meet run pay sit speak lead grow lose fall send build understand draw break
    spend rise drive buy wear choose seek throw catch deal win forget sell fight teach eat sing
    drink swim fly sleep steal hide ride shake freeze blow feed dig lend shoot sweep swing tear
    stick sting forgive bleed flee weep creep say do have slide spin cling withdraw arise
""")
REGULAR_VERBS = words("""
    walk talk play work call ask help open close watch wash cook clean jump start finish visit want
    need love like live move dance smile hope use save change arrive decide invite share bake try
    cry carry study hurry marry worry copy reply apply stop drop plan shop hug rub grab chat admit
    prefer enjoy stay fix mix push pull reach touch miss pass laugh listen answer paint climb count
    explain follow happen join kick knock order pack pick remember repair return shout wait borrow
    agree allow believe collect compare deliver describe discuss escape guess imagine improve
""")
ADJECTIVES = words("""
    big small tall short long fast slow young hot cold warm cool high low deep wide thin thick fat
    rich poor strong weak hard soft loud dark bright light heavy easy busy happy sad angry funny
    pretty ugly dirty clean wet new cheap large nice safe brave wise late early near sweet sharp
    smooth rough tight loose fresh great kind lazy lucky noisy hungry tiny flat slim smart calm
    proud quick rude pale mild neat bold tough steep tidy sunny windy healthy tasty cute fine
""")


def relations() -> Iterator[Relation]:
    yield from plurals()
    yield from past_forms()
    yield from present_forms()
    yield from degrees()


def forms(lemmas: Sequence[str], tag: str, size: int) -> list[Pair]:
    """Up to `size` words with their form, leaving out those with two accepted forms."""
    pairs = []
    for lemma in Random(tag).sample(lemmas, len(lemmas)):
        found = getAllInflections(lemma).get(tag, ())
        if tag == "NNS":  # a noun that can also be uncountable lists itself as a plural
            found = tuple(form for form in found if form != lemma)
        if len(found) == 1 and found[0] != lemma:
            pairs.append((lemma, found[0]))
    return pairs[:size]


def labelled(pairs: Sequence[Pair], base: str, inflected: str) -> list[Pair]:
    """Each word once, by turns in its base form and in its inflected form."""
    return [
        (form, inflected) if index % 2 else (lemma, base)
        for index, (lemma, form) in enumerate(pairs[:60])
    ]


def plurals() -> Iterator[Relation]:
    facts = Facts("noun-plural", "School", SOURCE)
    pairs = forms(NOUNS, "NNS", 140)
    yield from facts.both_ways(
        "plural",
        "Give the plural of this noun. | Make the noun plural. | What do you call two of these?"
        " | How is this word written in the plural? | Pluralize the following word.",
        "Give the singular of this noun. | Make the noun singular. | What do you call one of these?"
        " | Change this word from plural to singular. | What is the singular form?",
        pairs,
    )
    request = "label this noun as singular or plural"
    yield facts.ask("number", request, labelled(pairs, "singular", "plural"))
    request = "the same phrase with 'two' in place of 'one'"
    yield facts.ask("counted", request, [(f"one {a}", f"two {b}") for a, b in pairs[-60:]])


def past_forms() -> Iterator[Relation]:
    facts = Facts("verb-past-forms", "School", SOURCE)
    irregular, regular = forms(IRREGULAR_VERBS, "VBD", 80), forms(REGULAR_VERBS, "VBD", 80)
    for kind, pairs in (("irregular", irregular), ("regular", regular)):
        yield from facts.both_ways(
            kind,
            f"the simple past tense of this {kind} verb",
            f"the base form of this {kind} past-tense verb",
            pairs,
        )
    yield from facts.both_ways(
        "participle",
        "the past participle of this verb",
        "the infinitive (without 'to') of this past participle",
        forms(IRREGULAR_VERBS, "VBN", 80),
    )
    yield facts.ask(
        "regularity",
        "label this verb as regular or irregular, going by its past tense",
        balanced([(v, "regular") for v, _ in regular] + [(v, "irregular") for v, _ in irregular]),
    )
    request = "say whether this verb is in the present or past tense"
    yield facts.ask("tense", request, labelled(irregular[:30] + regular, "present", "past"))


def present_forms() -> Iterator[Relation]:
    verbs = IRREGULAR_VERBS + REGULAR_VERBS
    facts = Facts("verb-ing-form", "School", SOURCE)
    pairs = forms(verbs, "VBG", 160)
    yield from facts.both_ways(
        "ing",
        "Give the -ing form of this verb. | What is the present participle of the verb?"
        " | Add -ing to the verb, minding the spelling. | Turn this verb into a gerund.",
        "Give the base form of this -ing word. | Which verb is this the present participle of?"
        " | Remove -ing and restore the verb's spelling. | Turn this gerund into a plain verb.",
        pairs[:100],
    )
    request = "put this into the present continuous tense"
    yield facts.ask("continuous", request, [(f"we {a}", f"we are {b}") for a, b in pairs[100:]])
    facts = Facts("verb-third-person", "School", SOURCE)
    pairs = forms(verbs, "VBZ", 160)
    yield from facts.both_ways(
        "third-person",
        "the present-tense form of this verb that follows he, she or it",
        "the dictionary form of this third-person verb",
        pairs[:80],
    )
    request = "change the subject to 'she' and make the verb agree"
    yield facts.ask("she", request, [(f"they {a}", f"she {b}") for a, b in pairs[80:120]])
    request = (
        "Which pronoun agrees with this present-tense verb, he or they? | He or they: which fits?"
    )
    yield facts.ask("subject", request, labelled(pairs[120:], "they", "he"))


def degrees() -> Iterator[Relation]:
    facts = Facts("adjective-degree", "School", SOURCE)
    pairs = []
    for degree, tag in (("comparative", "JJR"), ("superlative", "JJS")):
        found = forms(ADJECTIVES, tag, 80)
        yield from facts.both_ways(
            degree,
            f"the one-word {degree} of this adjective",
            f"the plain adjective behind this {degree}",
            found,
        )
        pairs += [(form, degree) for _, form in found]
    pairs += [(adjective, "positive") for adjective in ADJECTIVES]
    request = "the degree of this adjective: positive, comparative or superlative"
    yield facts.ask("degree", request, balanced(pairs))
