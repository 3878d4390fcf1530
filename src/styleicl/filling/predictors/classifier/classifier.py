"""Kernel ridge regression on sentence embeddings and n-grams, for columns of labels."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np
import regex
from numpy.typing import NDArray
from scipy.special import log_softmax, softmax

from styleicl.filling.calibration import MOST
from styleicl.filling.inputs import JoinedCells
from styleicl.filling.predictors.classifier.ngrams import Ngrams
from styleicl.filling.predictors.interface import Estimate
from styleicl.filling.progress import Progress, stage
from styleicl.filling.selection import varied_first
from styleicl.tasks.task import Example

if TYPE_CHECKING:
    from styleicl.filling.predictors.classifier.embeddings import Embedder

Matrix = NDArray[Any]

MAX_EXAMPLES = 5000  # the work grows with the cube of their number
MAX_EXAMPLES_FOR_SEARCH = 1500
# The power of the cosine, the weight of the n-grams and the ridge. The usual first.
KERNELS = list(product((1, 2), (0.25, 1.0), (0.5, 0.1)))
KERNEL_FOR_MANY = (2, 0.25, 0.1)
USUAL_SHARPNESS = 10.0  # of the softmax over the regression's values
_SHARPNESSES = USUAL_SHARPNESS * np.exp(np.linspace(-2, 1.5, 15))
_EMBEDDED_TOGETHER = 256


class ClassifierPredictor:
    name = "the classifier"

    def __init__(
        self,
        examples: Sequence[Example],
        given_labels: Sequence[str],
        embedder: "Embedder",
        progress: Progress | None,
    ) -> None:
        examples = varied_first(examples, by_label=True)[:MAX_EXAMPLES]
        self.labels = sorted({*given_labels, *(example.output for example in examples)})
        self.method = f"choosing among {len(self.labels)} labels by {embedder.name}"
        self._embedder = embedder
        # A label's own name is one more example of it.
        named = [label for label in self.labels if regex.search(r"\p{L}\p{L}", label)]
        texts = [wording(e.input) for e in examples] + [_spelled_out(name) for name in named]
        outputs = [example.output for example in examples] + named
        if not texts:  # labels such as 1 and 2, and no examples
            texts = outputs = self.labels
        truth = np.array([self.labels.index(output) for output in outputs])
        self._targets = np.eye(len(self.labels), dtype="float32")[truth] - 1 / len(self.labels)
        self._embeddings = self._embed(texts, progress)
        self._ngrams = Ngrams(texts)
        self._vectors = self._ngrams.vectors(texts)

        cosines, overlaps = self._similarities(self._embeddings, self._vectors)
        kernels = KERNELS if len(texts) <= MAX_EXAMPLES_FOR_SEARCH else [KERNEL_FOR_MANY]
        fits = [self._fit(cosines, overlaps, kernel) for kernel in kernels]
        truth = truth[: len(examples)]
        values = np.array([left_out[: len(examples)] for _, left_out in fits])
        # A label that only the hidden example has would be unknown without it.
        uses = Counter([*given_labels, *(example.output for example in examples)])
        alone = np.array([uses[example.output] == 1 for example in examples], dtype=bool)
        values[:, alone, truth[alone]] = -1

        best, self._sharpness = _best_setting(values[:, ~alone], truth[~alone])
        self._kernel, self._weights = kernels[best], fits[best][0]
        self.held_out: dict[Example, Estimate] = {}
        # Each half is scored with the setting that the other half would choose.
        first = np.random.default_rng(0).permutation(len(examples)) % 2 == 0
        for half in (first, ~first) if len(examples) > 1 else ():
            others = ~half & ~alone
            best, sharpness = _best_setting(values[:, others], truth[others])
            estimates = self._estimates(sharpness * values[best, half])
            hidden = (examples[index] for index in np.flatnonzero(half))
            self.held_out.update(zip(hidden, estimates, strict=True))

    def predict(self, inputs: Sequence[str]) -> list[Estimate]:
        if not (texts := [wording(text) for text in inputs]):
            return []
        found = self._similarities(self._embedder.embed(texts), self._ngrams.vectors(texts))
        return self._estimates(self._sharpness * (_mixed(*found, self._kernel) @ self._weights))

    def _embed(self, texts: Sequence[str], progress: Progress | None) -> Matrix:
        parts = []
        with stage(progress, "Embedding", total=len(texts), unit="examples") as report:
            for start in range(0, len(texts), _EMBEDDED_TOGETHER):
                parts.append(self._embedder.embed(texts[start : start + _EMBEDDED_TOGETHER]))
                report(start + len(parts[-1]))
        return np.concatenate(parts)

    def _similarities(self, embeddings: Matrix, vectors: Any) -> tuple[Matrix, Matrix]:
        return embeddings @ self._embeddings.T, (vectors @ self._vectors.T).toarray()

    def _fit(
        self, cosines: Matrix, overlaps: Matrix, kernel: tuple[int, float, float]
    ) -> tuple[Matrix, Matrix]:
        """The weights, and each example's values when it is left out, which have a closed form."""
        gram = _mixed(cosines, overlaps, kernel)
        gram[np.diag_indices_from(gram)] += kernel[2]
        inverse = np.linalg.inv(gram)
        weights = inverse @ self._targets
        return weights, self._targets - weights / inverse.diagonal()[:, None]

    def _estimates(self, logits: Matrix) -> list[Estimate]:
        return [
            Estimate(
                self.labels[row.argmax()],
                min(MOST, float(row.max())),
                shares=dict(zip(self.labels, row.tolist(), strict=True)),
            )
            for row in softmax(logits, axis=1)
        ]


def wording(text: str) -> str:
    """A row without its headings, dates and amounts, which would blur its embedding."""
    cells = text.cells if isinstance(text, JoinedCells) else ()
    return "; ".join(cell for cell in cells if regex.search(r"\p{L}", cell)) or text


def _spelled_out(label: str) -> str:
    return regex.sub(r"[_\-]+|(?<=\p{Ll})(?=\p{Lu})", " ", label)


def _mixed(cosines: Matrix, overlaps: Matrix, kernel: tuple[int, float, float]) -> Matrix:
    power, weight, _ = kernel
    mixed: Matrix = cosines**power + weight * overlaps
    return mixed


def _best_setting(values: Matrix, truth: Matrix) -> tuple[int, float]:
    """The kernel and the sharpness under which the left-out labels are likeliest.

    `values` is [kernels, examples, labels]. With few examples the usual setting prevails.
    """
    rows = np.arange(len(truth))
    fit = np.array(
        [log_softmax(s * values, axis=2)[:, rows, truth].sum(axis=1) for s in _SHARPNESSES]
    )
    fit -= 2 * np.log(_SHARPNESSES / USUAL_SHARPNESS)[:, None] ** 2
    fit[:, 0] += 1
    sharpness, kernel = np.unravel_index(fit.argmax(), fit.shape)
    return int(kernel), float(_SHARPNESSES[sharpness])
