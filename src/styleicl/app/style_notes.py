"""The styles that the page offers, and a sentence on each."""

from styleicl.styles.catalog import STYLES
from styleicl.styles.probes import PROBES, Probe

OFFERED = PROBES | {
    name: Probe(name, style)
    for name, style in STYLES.items()
    if all(probe.style != style for probe in PROBES.values())
}
SENTENCES = {
    "original": "The outputs are left as you typed them.",
    "before-or-after": "A symbol stands on one side of every output. The side is drawn too.",
    "both-sides": "The same symbol stands before and after every output.",
    "after-each-token": "A symbol follows each token, which is a word or a piece of one.",
    "before-each-token": "A symbol comes before each token, which is a word or a piece of one.",
    "replaced": "Each label gives way to a symbol, so only the examples say what it means.",
    "json": "Every output is wrapped in a JSON object.",
    "upper": "Every output is written in capitals.",
    "quoted": "Every output stands in double quotes.",
    "tag": "Every output stands between an opening and a closing tag.",
    "key-value": "Every output follows “answer=”.",
    "flipped": "The labels trade places, so the model must trust the examples over what it knows.",
    "random": "The examples get random labels, and the true label is still the right answer.",
    "no-instruction": "The instruction is left out, so only the examples say what to do.",
    "shuffled": "The examples come in another order, which should not change the answer.",
    "new-template": "The prompt is laid out as “input -> output”, which training never shows.",
    "before": "A symbol stands before every output.",
    "after": "A symbol stands after every output.",
    "framed": "Every output gets the same random frame of brackets, words and symbols.",
    "cut": "Every output is cut into tokens, with one symbol at the same place among them.",
    "marked": "The same random punctuation is put on or between the pieces of every output.",
}
_NEEDS_LABELS = "It needs outputs that repeat, such as yes and no. Try the sample with labels."
WHY_NOT = {
    "upper": "It needs outputs with small letters, which capitals would change.",
    "flipped": _NEEDS_LABELS,
    "random": _NEEDS_LABELS,
    "no-instruction": "It leaves out the instruction, and there is none. Type one.",
    "shuffled": "It needs at least two examples to reorder.",
}
