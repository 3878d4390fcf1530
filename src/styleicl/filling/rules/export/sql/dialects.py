"""What SQL engines and Excel call the few functions that an export is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import regex

from styleicl.filling.rules.export.sql.regexes import Flavour, InexpressibleError

Stages = Sequence[Mapping[str, str]]  # named values, each made of those of earlier stages
MAX_DIGITS = 30  # of a whole number in a calculation, which Spark can still divide exactly
MAX_FORMULA, MAX_NAMES, MAX_LITERAL = 8192, 126, 120  # Excel's; 120 doubled quotes fit in 255


@dataclass(frozen=True)
class Dialect:
    title: str
    functions: Mapping[str, str]
    flavour: Flavour
    literal: Callable[[str], str]
    column: Callable[[str], str]
    bind: Callable[[Stages, str], str]
    variable: str = "v{number}"
    group: str = r"\1"  # in a replacement
    plain_dates: bool = False  # whether the user accepts that only plain notations are read


_SQL = {
    "null": "NULL",
    "true": "TRUE",
    "false": "FALSE",
    "and": "({0} AND {1})",
    "or": "({0} OR {1})",
    "not": "({0} IS NOT TRUE)",
    "when": "CASE WHEN {0} THEN {1} END",
    "if": "CASE WHEN {0} THEN {1} ELSE {2} END",
    "coalesce": "coalesce({0}, {1})",
    "known": "({0} IS NOT NULL)",
    "nonempty": "nullif({0}, '')",
    "same": "({0} = {1})",
    "concat": "({0} || {1})",
    "length": "length({0})",
    "left": "left({0}, {1})",
    "from": "substr({0}, {1})",
    "replace": "replace({0}, {1}, {2})",
    "position": "nullif(position({1} IN {0}), 0)",
    "translate": "translate({0}, {1}, {2})",
    "repeat": "repeat({0}, {1})",
    "reverse": "reverse({0})",
    "lower": "lower({0})",
    "upper": "upper({0})",
    "%": "({0} % {1})",
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("+", "-", "*", "<", "<=", "=")},
}


def _quoted(mark: str, text: str) -> str:
    return mark + text.replace(mark, mark * 2) + mark


def _spliced(text: str, quote: Callable[[str], str], code: str, joint: str) -> str:
    """With a function call for each character that cannot be seen."""
    runs = regex.findall(r"([^\p{C}\p{Zl}\p{Zp}]+)|(?s:(.))", text) or [("", "")]
    parts = [code.format(ord(hidden)) if hidden else quote(plain) for plain, hidden in runs]
    return parts[0] if len(parts) == 1 else f"({joint.join(parts)})"


def _subqueries(fence: str, last: str = "") -> Callable[[Stages, str], str]:
    def bind(stages: Stages, result: str) -> str:
        queries = []
        for number, stage in enumerate(stages):
            values = ",\n".join(f"      {value} AS {name}" for name, value in stage.items())
            source = f"\n    FROM step{number}{fence}" if number else fence
            queries.append(
                f"  step{number + 1} AS (SELECT{' *,' * bool(number)}\n{values}{source})"
            )
        return "(WITH\n" + ",\n".join(queries) + f"\nSELECT {result}{last} FROM step{len(stages)})"

    return bind


def _lambdas(stages: Stages, result: str) -> str:
    """Each stage hands on what later ones need. Nested lambdas take Spark exponential time."""
    structs, later = [], result
    for number, stage in reversed(list(enumerate(stages))):
        needed = set(regex.findall(r"step\.v\d+", later))
        kept = {name: name for earlier in stages[:number] for name in earlier if name in needed}
        fields = (f"  '{name.split('.')[1]}', {value}" for name, value in {**kept, **stage}.items())
        structs.append(later := "named_struct(\n" + ",\n".join(fields) + ")")
    first, *rest = [*reversed(structs), result]
    steps = "".join(f",\nstep -> {each})" for each in rest)
    return "transform(" * len(rest) + f"array({first})" + steps + "[0]"


def _let(stages: Stages, result: str) -> str:
    names = [f"{name},{value}" for stage in stages for name, value in stage.items()]
    formula = f"=LET({','.join(names)},IFERROR({result},NA()))"
    if len(formula) > MAX_FORMULA or len(names) > MAX_NAMES:
        raise InexpressibleError(
            f"a formula of {len(formula):,} characters with {len(names)} names, as its limits are "
            f"{MAX_FORMULA:,} and {MAX_NAMES}"
        )
    return formula


def _postgres_text(text: str) -> str:
    """It means the same whatever `standard_conforming_strings` is."""
    return "E" * ("\\" in text) + _quoted("'", text.replace("\\", "\\\\"))


def _spark_text(text: str) -> str:
    """Spark would put a variable's value in the place of `${name}`."""
    escaped = text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "\\u0024{")
    return "'" + regex.sub(r"\p{Cc}", lambda found: f"\\u{ord(found[0]):04x}", escaped) + "'"


def _spark_column(name: str) -> str:
    if "${" in name:
        raise InexpressibleError(f"the column name {name!r}")
    return _quoted("`", name)


def _excel_text(text: str) -> str:
    cuts = range(0, len(text) or 1, MAX_LITERAL)
    parts = [_quoted('"', text[at : at + MAX_LITERAL]) for at in cuts]
    return parts[0] if len(parts) == 1 else f"({'&'.join(parts)})"


_ITEMS = "FROM unnest(string_to_array({0}, {1})) WITH ORDINALITY AS items(item, place)"
_BRACED = Flavour(lambda code: rf"\x{{{code:x}}}")

DUCKDB = Dialect(
    "DuckDB",
    _SQL
    | {
        "cell": "coalesce(CAST({0} AS VARCHAR), '')",
        "composed": "nfc_normalize({0})",
        "reverse": "array_to_string(list_reverse(regexp_extract_all({0}, '(?s).')), '')",
        "test": "regexp_matches({0}, {1})",
        "found": "nullif(regexp_extract({0}, {1}), '')",
        "captured": "nullif(regexp_extract({0}, {1}, 1), '')",
        "sub": "regexp_replace({0}, {1}, {2}, 'g')",
        "each": "array_to_string(list_transform(string_split({0}, {1}), lambda item: {2}), {3})",
        "in reverse order": "array_to_string(list_reverse(string_split({0}, {1})), {1})",
        "in sorted order": "array_to_string(list_sort(string_split({0}, {1})), {1})",
        # {1} is the match at `place`. Matches that begin inside an earlier one are passed over.
        "scan": "list_reduce(list_transform(list_transform(range(length({0}) + 1), lambda place: "
        "{{'place': place, 'found': {1}}}), lambda m: {{'place': m.place, "
        "'next': m.place + coalesce(length(m.found), 1), "
        "'text': coalesce({2} || m.found || {3}, substr({0}, m.place + 1, 1))}}), lambda a, b: "
        "CASE WHEN b.place < a.next THEN a ELSE "
        "{{'place': b.place, 'next': b.next, 'text': a.text || b.text}} END).text",
        "int": "TRY_CAST({0} AS INTEGER)",
        "big": "TRY_CAST({0} AS HUGEINT)",
        "text": "CAST({0} AS VARCHAR)",
        "div": "({0} // {1})",
        "//": "({0} // {1})",
    },
    _BRACED,
    lambda text: _spliced(text, lambda plain: _quoted("'", plain), "chr({})", " || "),
    lambda name: _quoted('"', name),
    _subqueries(""),
)
POSTGRES = Dialect(
    "PostgreSQL",
    _SQL
    | {
        # With ICU, letters and their cases do not depend on the database's locale.
        "cell": """(coalesce(CAST({0} AS text), '') COLLATE "und-x-icu")""",
        "composed": "normalize({0}, NFC)",
        "compatible": "normalize({0}, NFKC)",
        "looks around": "",
        "test": "({0} ~ {1})",
        "found": "nullif(substring({0} FROM {1}), '')",
        "sub": "regexp_replace({0}, {1}, {2}, 'g')",
        "each": f"(SELECT string_agg({{2}}, {{3}} ORDER BY place) {_ITEMS})",
        "in reverse order": "coalesce((SELECT string_agg(item, {1} "
        f"ORDER BY place DESC) {_ITEMS}), {{0}})",
        "in sorted order": "coalesce((SELECT string_agg(item, {1} "
        f'ORDER BY item COLLATE "C") {_ITEMS}), {{0}})',
        "int": "CAST({0} AS integer)",
        "big": "CAST({0} AS numeric)",
        "text": "CAST({0} AS text)",
        "div": "div({0}, {1})",
        "//": "({0} / {1})",
    },
    Flavour(
        lambda code: rf"\u{code:04x}" if code < 0x10000 else rf"\U{code:08x}",
        "$",
        {"L": "[:alpha:]", "Lu": "[:upper:]", "Ll": "[:lower:]", "Nd": "[:digit:]"},
    ),
    lambda text: _spliced(text, _postgres_text, "chr({})", " || "),
    lambda name: _quoted('"', name),
    _subqueries(" OFFSET 0", ' COLLATE "default"'),  # or each value is computed at every use
)
SPARK = Dialect(
    "Spark",
    _SQL
    | {
        "cell": "coalesce(CAST({0} AS STRING), '')",
        "looks around": "",
        "test": "({0} RLIKE {1})",
        "found": "nullif(regexp_extract({0}, {1}, 0), '')",
        "sub": "regexp_replace({0}, {1}, {2})",
        "each": "array_join(transform(split({0}, {1}), item -> {2}), {3})",
        "in reverse order": "array_join(reverse(split({0}, {1})), {1})",
        "in sorted order": "array_join(array_sort(split({0}, {1})), {1})",
        "int": "try_cast({0} AS INT)",
        "big": "try_cast({0} AS DECIMAL(38, 0))",
        "text": "CAST({0} AS STRING)",
        "div": "CAST(({0} - {0} % {1}) / {1} AS DECIMAL(38, 0))",
        "//": "CAST({0} DIV {1} AS INT)",
    },
    _BRACED,
    _spark_text,
    _spark_column,
    _lambdas,
    "step.v{number}",
    "$1",
)
# #N/A spreads through a formula as NULL does through a query.
EXCEL = Dialect(
    "Excel",
    {
        "cell": '({0}&"")',
        "looks around": "",
        "UTF-16": "",
        "null": "NA()",
        "true": "TRUE()",
        "false": "FALSE()",
        "and": "AND({0},{1})",
        "or": "OR(IFERROR({0},0),IFERROR({1},0))",
        "not": "NOT(IFERROR({0},0))",
        "when": "IF({0},{1},NA())",
        "if": "IF(IFERROR({0},0),{1},{2})",
        "coalesce": "IFERROR({0},{1})",
        "known": "NOT(ISERROR({0}))",
        "nonempty": "IF(LEN({0}),{0},NA())",
        "same": "EXACT({0},{1})",
        "concat": "({0}&{1})",
        "length": "LEN({0})",
        "left": "LEFT({0},{1})",
        "from": "MID({0},{1},32767)",
        "replace": "SUBSTITUTE({0},{1},{2})",
        "position": "FIND({1},{0})",
        "repeat": "REPT({0},{1})",
        "lower": "LOWER({0})",
        "upper": "UPPER({0})",
        "test": "REGEXTEST({0},{1})",
        "found": "REGEXEXTRACT({0},{1})",
        "sub": "REGEXREPLACE({0},{1},{2})",
        "int": "VALUE({0})",
        "text": '({0}&"")',
        "//": "INT({0}/{1})",
        "%": "MOD({0},{1})",
        **{sign: f"({{0}}{sign}{{1}})" for sign in ("+", "-", "*", "<", "<=", "=")},
    },
    _BRACED,
    lambda text: _spliced(text, _excel_text, "UNICHAR({})", "&"),
    lambda name: "[@[" + regex.sub(r"[\[\]#'@]", r"'\g<0>", name) + "]]",
    _let,
    "v_{number}",
    "$1",
)
