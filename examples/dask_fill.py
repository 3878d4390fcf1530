"""Fit a filler once, and fill each partition of a Dask table in a worker process.

Run: python examples/dask_fill.py OUTPUT_FOLDER
"""

import sys
from pathlib import Path

import dask.dataframe as dd
import pandas as pd

import styleicl


def fill_partition(part: pd.DataFrame, filler: styleicl.Filler) -> pd.DataFrame:
    found = filler.predict(part["phone"])
    return part.assign(
        dial=pd.array([each.output for each in found], "string"),
        dial_confidence=pd.array([each.confidence for each in found], "float64"),
    )


def main(folder: str) -> None:
    customers = pd.read_csv(Path(__file__).with_name("customers.csv"), dtype=str)
    typed = customers[["phone", "dial"]].dropna()
    filler = styleicl.Filler(typed, rows=customers["phone"], predictor="rule")
    table = dd.from_pandas(customers, npartitions=4)
    filled = table.map_partitions(
        fill_partition, filler, meta=fill_partition(customers[:0], filler)
    )
    filled.to_parquet(folder, compute_kwargs={"scheduler": "processes", "num_workers": 2})


if __name__ == "__main__":
    main(sys.argv[1])
