"""Write the tables and the plot of the README and the docs from the kept results."""

import re

from experiments import plots
from experiments.plan import ROOT
from experiments.tables import TABLES
from styleicl.runs.folder import write_text

_DOCS = ("results", "models", "method", "integrations")
PAGES = (ROOT / "README.md", *(ROOT / "docs" / f"{name}.md" for name in _DOCS))
_MARKED = re.compile(r"(<!-- table: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_tables(text: str) -> str:
    return _MARKED.sub(lambda found: f"{found[1]}{TABLES[found[2]]()}\n{found[3]}", text)


def main() -> None:
    for page in PAGES:
        write_text(page, with_tables(page.read_text(encoding="utf-8")))
    plots.save(plots.when_it_matters(), ROOT / "docs" / "images" / "when-it-matters.svg")


if __name__ == "__main__":
    main()
