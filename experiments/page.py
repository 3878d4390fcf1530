"""Write the tables and the plots of the README and the docs from the kept results."""

import re

from experiments import plots
from experiments.plan import ROOT
from experiments.tables import TABLES
from styleicl.runs.folder import write_text

PAGES = (ROOT / "README.md", ROOT / "docs" / "results.md", ROOT / "docs" / "models.md")
PLOTS = {
    "gains": plots.gains,
    "when-it-matters": plots.when_it_matters,
    "during-training": plots.during_training,
}
_MARKED = re.compile(r"(<!-- table: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_tables(text: str) -> str:
    return _MARKED.sub(lambda found: f"{found[1]}{TABLES[found[2]]()}\n{found[3]}", text)


def main() -> None:
    for page in PAGES:
        write_text(page, with_tables(page.read_text(encoding="utf-8")))
    for name, draw in PLOTS.items():
        plots.save(draw(), ROOT / "docs" / "images" / f"{name}.svg")


if __name__ == "__main__":
    main()
