"""A rule as one expression in SQL, or as an Excel formula.

regexes, dialects, expressions, strings    what is particular to each engine
lowering                                   `express`, the one function over a rule's parts
spans, text, numbers, dates, conditions    its cases, named like the modules that they mirror
"""

from styleicl.filling.rules.export.sql import conditions, dates, numbers, spans, text
from styleicl.filling.rules.export.sql.dialects import DUCKDB, EXCEL, POSTGRES, SPARK
from styleicl.filling.rules.export.sql.lowering import expression_of

__all__ = ["DIALECTS", "conditions", "dates", "expression_of", "numbers", "spans", "text"]

DIALECTS = {"duckdb": DUCKDB, "postgres": POSTGRES, "spark": SPARK, "excel": EXCEL}
