"""Sizes far above real use, past which a file is refused rather than read for ever."""

MAX_CELL_CHARACTERS = 1_000_000
MAX_JSON_DEPTH = 64
MAX_UNPACKED_WORKBOOK_BYTES = 1_000_000_000
