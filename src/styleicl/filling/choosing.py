"""Which predictor takes the rows that no rule is sure of."""

from dataclasses import dataclass
from statistics import fmean

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.filling import calibration
from styleicl.filling.check import merit
from styleicl.filling.loading import Models
from styleicl.filling.predictors.combined import CombinedPredictor
from styleicl.filling.predictors.interface import Predictor
from styleicl.filling.predictors.model.constraints import MAX_LABELS, outputs_repeat
from styleicl.filling.predictors.model.language_model import (
    MAX_SCORED_LABELS,
    LanguageModelPredictor,
)
from styleicl.filling.progress import Progress
from styleicl.settings.commands import FillerSettings
from styleicl.tasks.task import Example, Task

MAX_CLASSES = 5 * MAX_LABELS
# A small local model is not tried beside a classifier that leaves it little to add, or beside a
# fair one among more labels than a prompt can show.
NEARLY_PERFECT, MIN_FOR_NEARLY_PERFECT, FAIR = 0.95, 20, 0.5
SERVER_SPREAD = 1.5  # nothing is known of a served model beforehand


@dataclass(frozen=True)
class Choice:
    chosen: Predictor
    tried: tuple[Predictor, ...]
    hidden: tuple[Example, ...]  # those that all were asked
    offset: float  # of the chosen one's confidence on this table, in log odds
    model: LanguageModelPredictor | None  # if the chosen one uses it


def choose(
    task: Task, models: Models, settings: FillerSettings, progress: Progress | None
) -> Choice:
    extractor = _extractor(task, settings)
    classifier = extractor or _classifier(task, models, settings, progress)
    model = None
    many = not extractor and len({e.output for e in task.examples}) > MAX_SCORED_LABELS
    if classifier and (settings.predictor == "classifier" or _suffices(classifier, many, settings)):
        tried = [classifier]
    else:
        model = LanguageModelPredictor(task, models, settings, progress)
        tried = [model]
        if model.constraints.affixes and _accuracy(model) < 1:
            tried.append(model.without_affixes())
        if classifier:
            tried = [classifier, CombinedPredictor(classifier, model), *tried]

    hidden = tuple(e for e in tried[-1].held_out if all(e in each.held_out for each in tried))
    chosen = max(tried, key=lambda each: sum(merit(each.held_out[e], e) for e in hidden))
    if classifier and model and not hidden:
        chosen = tried[1] if extractor or model.constraints.labels else model
    outcomes = [
        (found.confidence, found.output in example.answers)
        for example, found in chosen.held_out.items()
        if found.output is not None
    ]
    spread = SERVER_SPREAD if settings.base_url else calibration.TABLE_SPREAD
    model = chosen if isinstance(chosen, LanguageModelPredictor) else model
    offset = calibration.table_offset(outcomes, spread)
    return Choice(chosen, tuple(tried), hidden, offset, None if chosen is classifier else model)


def chosen_before(
    name: str,
    offset: float,
    task: Task,
    models: Models,
    settings: FillerSettings,
    progress: Progress | None,
) -> Choice:
    """The predictor of this name, with no check."""
    other = None
    if not name.startswith("the model"):
        other = _extractor(task, settings) or _classifier(task, models, settings, progress)
    if other and other.name == name:
        return Choice(other, (), (), offset, None)
    model = LanguageModelPredictor(task, models, settings, progress)
    for each in [CombinedPredictor(other, model)] if other else [model, model.without_affixes()]:
        if each.name == name:
            model = each if isinstance(each, LanguageModelPredictor) else model
            return Choice(each, (), (), offset, model)
    return choose(task, models, settings, progress)


def _extractor(task: Task, settings: FillerSettings) -> Predictor | None:
    if settings.predictor != "auto" or settings.labels or settings.pattern or not settings.aids:
        return None
    from styleicl.filling.predictors.extractor import find_extractor  # SciPy is slow to import

    return find_extractor(task.examples)


def _classifier(
    task: Task, models: Models, settings: FillerSettings, progress: Progress | None
) -> Predictor | None:
    labels = {*settings.labels, *(example.output for example in task.examples)}
    possible, asked = 2 <= len(labels) <= MAX_CLASSES, settings.predictor == "classifier"
    if asked and not possible:
        raise InputError(
            f"--predictor classifier needs 2 to {MAX_CLASSES} different outputs, and there are "
            f"{len(labels):,}. Use --predictor auto."
        )
    likely = possible and (settings.labels or outputs_repeat(task.examples))
    if not (asked or (settings.predictor == "auto" and likely)):
        return None
    if progress is not None:
        progress("Loading the classifier", 0, 0)
    from styleicl.filling.predictors.classifier.classifier import ClassifierPredictor, wording

    try:
        texts = [wording(example.input) for example in task.examples]
        embedder = models.embedder(texts or [task.instruction, *labels][not task.instruction :])
    except InputError as error:
        if asked or settings.embedding_model:
            raise
        log.warning("%s Until then, there is no classifier.", error)
        return None
    return ClassifierPredictor(task.examples, settings.labels, embedder, progress)


def _suffices(classifier: Predictor, many_labels: bool, settings: FillerSettings) -> bool:
    if settings.base_url or len(classifier.held_out) < MIN_FOR_NEARLY_PERFECT:
        return False
    return _accuracy(classifier) >= (FAIR if many_labels else NEARLY_PERFECT)


def _accuracy(predictor: Predictor) -> float:
    return fmean([found.output in e.answers for e, found in predictor.held_out.items()] or [1])
