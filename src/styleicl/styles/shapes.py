"""Shapes of output drawn at random, for training. They keep clear of the unseen probes."""

from styleicl.styles.style import Choices

# No braces, angle brackets, double quotes or equals signs: those are left to the probes.
# Nor anything that T5 cannot write, such as a backtick.
_BRACKETS = (*[("", "")] * 4, "[]", "()", "''", "''", "**", "||", ("('", "')"), ("['", "']"))
_LEADS = (*[""] * 3, "{} ", "{} ", "{}: ", "[{}] ", "{}/", "'{}': ", "The {} is ", "result: ")
_TAILS = (*[""] * 4, ".", "!", ";", " {}", " {}", " ({})", "/{}", ", {}", "; {}.")
_CASES = (str, str, str, str.lower, lambda text: text[:1].upper() + text[1:])


def framed(output: str, choices: Choices) -> str:
    """As in `4821: [new york];` or `The lamp is 'New York' (17)`."""
    rng = choices.random("frame")
    opening, closing = rng.choice(_BRACKETS)
    lead, tail, recased = rng.choice(_LEADS), rng.choice(_TAILS), rng.choice(_CASES)
    # The two sides get different symbols, since one on both sides is the probe `b`.
    lead = lead.format(choices.symbol) if "{}" in lead else lead
    tail = tail.format(choices.symbol_for("tail")) if "{}" in tail else tail
    return f"{lead}{opening}{recased(output)}{closing}{tail}"


def cut(output: str, choices: Choices) -> str:
    """With spaces between its tokens and one symbol among them, as in `Han 4821 oi`."""
    pieces = choices.pieces(output)
    place = choices.random("cut").choice((0, 1, 1, 2, -1, len(pieces)))
    return " ".join([*pieces[:place], choices.symbol, *pieces[place:]])
