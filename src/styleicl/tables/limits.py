"""Sizes far above real use, past which a file is refused rather than read for ever."""

MAX_CELL_CHARACTERS = 1_000_000
MAX_JSON_DEPTH = 64
MAX_UNPACKED_WORKBOOK_BYTES = 1_000_000_000
MAX_XML_BYTES = 32_000_000  # of a sheet's row, or of a part that is read whole
MAX_MERGED_ROWS = 3_000_000  # counted once for each merged range that they are in
FREE_UNPACKED_BYTES = 200_000_000  # beyond these, a file may unpack to so many times its size:
MAX_WORKBOOK_GROWTH, MAX_PARQUET_GROWTH = 100, 1000
MAX_DETECTED_BYTES = 10_000_000  # the encoding of a longer file is told from its start
