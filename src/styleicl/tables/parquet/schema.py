"""A filled Parquet file's schema, and the notes that other libraries keep in it."""

import json
import re
from collections.abc import Mapping
from typing import Any

_SPARK = b"org.apache.spark.sql.parquet.row.metadata"
_SPARK_TYPES = {
    "int64": "long",
    "bool": "boolean",
    "date32[day]": "date",
    "timestamp[us]": "timestamp_ntz",
}
_POLARS_ENUM = b"_PL_ENUM_VALUES"


def schema_with(old: Any, columns: Mapping[str, Any]) -> Any:
    """`columns` has the array of each column that is new or changed."""
    import pyarrow

    schema, retyped = old, {}
    for name, array in columns.items():
        if (index := old.get_field_index(name)) < 0:
            schema = schema.append(pyarrow.field(name, array.type))
        elif hasattr(array, "dictionary"):
            schema = schema.set(index, _with_categories(old.field(index), array))
            continue
        elif array.type != old.field(index).type:
            schema = schema.set(index, pyarrow.field(name, array.type))
        else:
            continue
        retyped[name] = str(array.type)
    notes = dict(old.metadata or {})
    for key, update in ((_SPARK, _for_spark), (b"pandas", _for_pandas)):
        if key in notes and retyped:
            note = json.loads(notes[key])
            update(note, retyped)
            notes[key] = json.dumps(note)
    return schema.with_metadata(notes) if notes else schema


def _for_spark(note: dict[str, Any], retyped: Mapping[str, str]) -> None:
    """Spark sees only the columns that are named here."""
    fields = {field["name"]: field for field in note["fields"]}
    for name, kind in retyped.items():
        kind = _SPARK_TYPES.get(kind, kind)
        fields[name] = {"name": name, "type": kind, "nullable": True, "metadata": {}}
    note["fields"] = list(fields.values())


def _for_pandas(note: dict[str, Any], retyped: Mapping[str, str]) -> None:
    """pandas converts each column, and all labels, to the types that are noted here."""
    known = {column.get("field_name") for column in note["columns"]}
    note["columns"] = [c for c in note["columns"] if c.get("field_name") not in retyped]
    for level in note.get("column_indexes", ()) if retyped.keys() - known else ():
        if level["pandas_type"] != "unicode":  # an added column's label is text
            level.update(pandas_type="unicode", numpy_type="object", metadata=None)


def _with_categories(field: Any, array: Any) -> Any:
    """Polars lists an Enum's values, each after its length, and reads any other as null."""
    notes = dict(field.metadata or {})
    for key in [key for key in notes if key.startswith(_POLARS_ENUM)]:
        listed, rest = set(), notes[key]
        while size := re.match(rb"(\d+);", rest):
            end = size.end() + int(size[1])
            listed.add(rest[size.end() : end])
            rest = rest[end:]
        values = (value.encode() for value in array.dictionary.to_pylist())
        notes[key] += b"".join(b"%d;%b" % (len(v), v) for v in values if v not in listed)
    field = field.with_type(array.type)
    return field.with_metadata(notes) if notes else field
