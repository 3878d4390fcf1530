"""The candidates for the recipe `extended` that lost to it on validation tasks."""

from dataclasses import replace

from styleicl.styles.catalog import BEFORE_OR_AFTER, CUT, FRAMED, PLAIN, REPLACED
from styleicl.styles.recipes import EXTENDED

ATTEMPTS = (
    replace(
        EXTENDED, name="frames", mix={PLAIN: 20, BEFORE_OR_AFTER: 15, FRAMED: 50, REPLACED: 15}
    ),
    replace(
        EXTENDED,
        name="cuts",
        mix={PLAIN: 15, BEFORE_OR_AFTER: 10, FRAMED: 35, CUT: 28, REPLACED: 12},
    ),
)
