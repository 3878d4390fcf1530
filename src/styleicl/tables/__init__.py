"""Users' files as rows of text: CSV, TSV, xlsx, JSON, JSON Lines and Parquet."""

from styleicl.tables.opening import open_table
from styleicl.tables.table import Row, Table

__all__ = ["Row", "Table", "open_table"]
