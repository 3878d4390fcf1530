"""What each part of a rule costs: how unlikely it is to be meant. A whole cell, copied, costs 1.

The learner takes the cheapest rule that gives the examples. The figures were tuned by hand on the
development tables, and `python -m benchmarks.rules` shows what a change does.
"""

MARGIN = 0.7  # how much dearer than the best a piece or a program may be, and still be kept
TIE = 0.25  # programs whose costs differ by less are equally simple
OPERATION = 0.8  # one that has no row below

# fmt: off
COSTS: dict[str, dict[str, float]] = {
    "program": {"piece": 1.0, "disagreeing": 0.35, "another date": 0.5, "a field twice": 0.35,
                "year, day, month": 0.5},
    "constant": {
        "any": 0.2, "character": 0.03, "first letters": 0.85, "further letters": 0.15,
        "digits": 0.5, "initial": 1.2, "part of a number": 0.7,
    },
    "condition": {
        "a word": 1.0, "a count": 0.3, "at most": 0.05, "exactly": 0.25, "digit": 0.6, "shape": 1.0,
    },
    # Where a piece is found.
    "pattern": {
        "word": 0.1, "word of letters": 0.12, "word (titles aside)": 0.09, "run of letters": 0.5,
        "run of letters and digits": 0.5, "run of digits": 0.2, "number": 0.08,
        "capitalised word": 0.4, "capital letter": 0.7, "part of a word": 0.6, "long number": 0.3,
        "unsigned number": 0.45, "decimal number": 0.3, "amount of money": 0.2, "quantity": 0.3,
        "file name": 0.42, "word in capitals": 0.35, "run of capitals": 0.6,
        "run of small letters": 1.0, "run of capitalised words": 0.45, "run of words": 0.45,
        "code": 0.35, "web address": 0.05, "domain": 0.4, "punctuation mark": 0.7, "date": 0.05,
        "time": 0.05, "text of the form": 0.42, "text like": 0.4,
    },
    "literal": {"mark": 0.04, "space": 0.2, "label": 0.08, "word": 0.25},
    "index": {"last": 0.02, "inner": 0.2, "forwards": 0.08, "backwards": 0.1, "most forwards": 0.6,
              "most backwards": 0.8},
    "span": {
        "match": 0.25, "field": 0.21, "words": 0.5, "each word": 0.05, "optional cut": 0.62,
        "edge": -0.2, "edge in a word": 0.6, "between": 0.2, "edge that is kept": 0.2,
        "beside": 0.2, "token beside": 0.06,
    },
    # Text.
    "case": {
        "lower": 0.3, "upper": 0.3, "words": 0.35, "after spaces": 0.6, "after non-letters": 0.7,
        "title": 0.75, "sentence": 0.62, "first upper": 0.7, "first lower": 0.9, "swapped": 1.2,
    },
    "slice": {
        "initial": 0.5, "first": 0.75, "last": 0.85, "one end off": 0.9, "both ends off": 1.25,
        "inner": 1.1, "inner from the end": 1.25, "of a long number": -0.5,
    },
    "text": {
        "reverse": 1.2, "width": 0.5, "ordinal": 0.6, "pad with zeros": 0.45, "pad": 0.8,
        "chunk": 0.9, "mask": 0.9, "shorten": 1.0, "slug": 0.9, "replace": 0.4, "each pair": 0.35,
        "each pair of words": 0.7, "substitute": 0.8, "substitute by text": 0.2,
        "last digits": 0.1, "each digit dropped": 0.15, "group digits": 0.3,
        "full weekday": 0.4, "short weekday": 0.8, "recode": 0.65,
    },
    "count": {"any character": 2.0, "word": 2.0, "item": 2.2, "literal": 2.1},
    "clean": {
        "with single spaces": 0.4, "with only its digits": 0.6,
        "with only its letters and digits": 0.62, "with only its letters": 0.7,
        "without spaces": 0.6, "without punctuation": 0.7, "without digits": 0.8,
        "with only its digits, point and sign": 0.95, "without punctuation at its ends": 0.7,
        "without what is in brackets": 0.8, "without what is in round brackets": 0.85,
        "without what is in square brackets": 0.85, "without what is in braces": 0.8,
        "without tags": 0.8, "without vowels": 1.3,
        "without punctuation and with single spaces": 1.0, "without accents": 0.5,
        "without leading zeros": 0.55,
    },
    "each": {
        "word": 0.6, "word of letters": 0.7, "number": 0.8, "run of digits": 0.85,
        "capitalised word": 0.85, "run of letters": 0.88, "run of letters and digits": 0.9,
        "part of a word": 0.95, "capital letter": 1.2, "item": 0.55, "item between slashes": 0.57,
        "hashtag": 0.5, "@ name": 0.5, "character": 1.4,
    },
    "loop": {"share of its steps": 0.4, "reordered": 0.9, "swap": 2.5},
    "part": {"address": 0.55, "path": 0.55, "name": 0.45, "colour": 0.5, "share": 0.9, "JSON": 0.4},
    "fact": {"any": 0.5, "each rarer form": 0.005, "month": 0.3, "weekday": 0.35},
    # Numbers.
    "numeral": {"base": 1.0, "width": 0.1, "Roman": 0.7, "words": 0.6, "style": 0.02,
                "fraction": 0.6},
    "read number": {
        "any": 0.35, ".": 0.4, ",": 0.7, "neither": 0.85, "each word": 0.3, "abbreviated": 0.1,
        "clock": 0.5, "quantity": 0.45, "fraction": 0.5, "angle": 0.5, "total": 1.2,
    },
    "write number": {
        "group": 0.1, "zeros dropped": 0.35, "ragged": -0.05, "width": 0.4, "comma": 0.1,
        "abbreviated": 0.5, "one abbreviation": 1.9, "scientific": 0.5, "at most": 0.1,
        "angle": 0.5, "quantity": 0.6, "duration": 0.5, "each digit of a duration": 0.05,
    },
    "rounding": {"nearest": 0.0, "down": 0.1, "towards zero": 0.12, "up": 0.12, "even": 0.4},
    "round": {
        "as shown": -0.05, "places": 0.1, "multiple": 0.5, "no power of ten": 0.1, "unusual": 0.3,
        "one output": 1.5, "significant": 1.0, "as many digits": 0.4,
    },
    "range": {
        "end": 0.15, "start of the last": 0.2, "next": 0.4, "just before": 0.5, "middle": 0.7,
        "off the middle": 0.8, "other": 1.2, "from the nearest": 0.3,
    },
    "arithmetic": {
        "abs": 0.6, "negate": 0.7, "quotient": 1.0, "power of ten": 0.6, "plus one": 0.55,
        "plus": 1.2, "times": 1.0, "divided": 1.05, "each digit": 0.25, "slope": 1.5, "offset": 0.5,
        "function": 1.3, "date and number": 0.5,
        "units": 1.2, "each further number": 0.3, "two numbers": 1.0, "picking one": 0.8,
        "months or years between": 0.05,
    },
    # Dates and times.
    "read date": {"certain": -0.45, "three numbers": 0.1, "doubtful": 0.5, "in UTC": -0.3},
    "order": {"my": 0.1, "ym": 0.1, "dmy": 0.01},
    "pivot": {"69": 0.0, "30": 0.05, "100": 0.1, "0": 0.35},  # POSIX has 69, spreadsheets 30
    "date field": {
        "year": 0, "2-digit year": 0.15, "2-digit month": 0.05, "month": 0.07, "2-digit day": 0.05,
        "day": 0.07, "ordinal day": 0.2, "quarter": 0.5, "ordinal quarter": 0.6,
        "quarter in words": 0.6, "half of the year": 0.75, "next year": 0.8,
        "2-digit next year": 0.8, "decade": 0.7, "last year of the decade": 0.8, "next decade": 0.8,
        "week of the month": 1.0, "ordinal week of the month": 0.8,
        "week of the month in words": 0.8, "ordinal century": 0.8, "weekday or weekend": 0.6,
        "ISO week": 0.8, "2-digit ISO week": 0.8, "week as spreadsheets count it": 0.85,
        "fiscal year": 1.0, "2-digit fiscal year": 1.1, "month in Roman numerals": 0.7,
        "ISO year": 0.6, "day of the year": 0.8, "3-digit day of the year": 0.8,
        "weekday from 1 for Monday": 1.2, "weekday from 1 for Sunday": 1.2,
        "2-digit minute": 0.1, "minute": 0.12, "2-digit second": 0.1, "second": 0.12, "AM/PM": 0.1,
        "A/P": 0.4, "a.m./p.m.": 0.2, "minutes since midnight": 1.0, "seconds since midnight": 1.0,
        "fraction of a second": 0.3, "epoch": 0.6, "fiscal quarter": 1.0, "days in the month": 0.9,
        "Julian day": 0.8,
    },
    "date name": {"weekday": 0.1, "full": 0, "short": 0.02, "2-letter": 0.7, "not English": 0.5},
    "clock": {"any": 0.05, "unusual zero": 0.1, "no AM/PM": 0.35},
    "agreement": {"month name": 0.04, "hour": 0.1, "rounded time": 0.8},
    "move": {
        "confirmed": -0.25, "months": -0.2, "zone": 0.05, "two zones": 0.35,
        "round time": 0.6, "each rarer size": 0.03,
        "at the start of its quarter": 0.5, "at the end of its quarter": 0.5,
        "moved back to Monday": 0.3, "moved back to Sunday": 0.3, "moved on to Sunday": 0.3,
        "moved on to Saturday": 0.3, "moved on to Friday": 0.6, "at the end of its month": 0.3,
        "at the start of its month": 0.3, "at the start of the next month": 0.4,
        "at the end of the previous month": 0.4, "moved on to the next Monday": 0.5,
    },
    "time range": {
        "end": 0.1, "last minute": 0.2, "last second": 0.3, "neighbour": 0.7, "off the middle": 0.9,
        "half": 0.5, "half less a minute": 0.6, "up": 0.08, "start from up": 0.5,
    },
}
# fmt: on
