"""Sizes far above real use, past which a file is refused rather than read for ever."""

MAX_CELL_CHARACTERS = 1_000_000
MAX_JSON_DEPTH = 64
MAX_UNPACKED_WORKBOOK_BYTES = 1_000_000_000
MAX_XML_BYTES = 32_000_000  # of a sheet's row, or of a part that is read whole
MAX_PARQUET_GROWTH = 1000  # times the file's size, once it unpacks to over FREE_PARQUET_BYTES
FREE_PARQUET_BYTES = 200_000_000
MAX_DETECTED_BYTES = 10_000_000  # the encoding of a longer file is told from its start
