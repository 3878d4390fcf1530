"""The styles that come with the package. To add one, write its function and name it here."""

from styleicl.styles.style import Choices, Style


def _unchanged(output: str, _: Choices) -> str:
    return output


def _before_or_after(output: str, choices: Choices) -> str:
    symbol = choices.symbol
    return f"{symbol} {output}" if choices.symbol_goes_first else f"{output} {symbol}"


def _both_sides(output: str, choices: Choices) -> str:
    return f"{choices.symbol} {output} {choices.symbol}"


def _after_each_token(output: str, choices: Choices) -> str:
    return " ".join(f"{piece} {choices.symbol}" for piece in choices.pieces(output))


def _before_each_token(output: str, choices: Choices) -> str:
    return " ".join(f"{choices.symbol} {piece}" for piece in choices.pieces(output))


def _replaced(output: str, choices: Choices) -> str:
    return choices.symbol_for(output)


PLAIN = Style("plain", _unchanged)
BEFORE_OR_AFTER = Style("before-or-after", _before_or_after)
BOTH_SIDES = Style("both-sides", _both_sides)
AFTER_EACH_TOKEN = Style("after-each-token", _after_each_token, per_token=True)
BEFORE_EACH_TOKEN = Style("before-each-token", _before_each_token, per_token=True)
REPLACED = Style("replaced", _replaced, replaces_answer=True)
REPLACED_WITHOUT_INSTRUCTION = Style(
    "replaced-without-instruction", _replaced, replaces_answer=True, keeps_instruction=False
)
