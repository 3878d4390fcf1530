"""Typed examples, styled, prompted and scored as `eval` does it, for a model and a baseline."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel

from styleicl.app.style_notes import OFFERED, WHY_NOT
from styleicl.console import log
from styleicl.episodes.episode import Episode, EpisodeGroup, plain_episode
from styleicl.errors import InputError, unknown
from styleicl.evaluation.questions import Question, token_unit
from styleicl.evaluation.requests import Instance, build_instances
from styleicl.evaluation.samples import score_instance
from styleicl.filling.progress import Progress
from styleicl.models.backends.factory import open_transformers
from styleicl.models.backends.resident import resident_model
from styleicl.models.interface import Backend, Model
from styleicl.settings.app import AppSettings
from styleicl.settings.commands import EvalSettings
from styleicl.styles.style import Choices, Styler
from styleicl.styles.symbols import Pool
from styleicl.tasks.language import detect_language
from styleicl.tasks.task import Example, Task

if TYPE_CHECKING:
    from styleicl.models.backends.huggingface import TransformersBackend

MAX_CHARACTERS = 20_000
UNKNOWN_ANSWER_TOKENS = 96  # the least room for an answer whose length nobody gave
SYMBOLS = Pool(for_test=True, kind="integers")  # a word drawn at random may offend


class Trial(BaseModel):
    examples: list[tuple[str, str]]
    query: str = ""
    expected: str = ""
    instruction: str = ""
    style: str = "original"
    seed: int = 0
    model: str = ""
    queries: Literal[1, 10] = 1

    @property
    def scored(self) -> bool:
        return self.queries > 1 or bool(self.expected.strip())

    def fields(self) -> dict[str, str]:
        """The texts, by the names that the page gives them."""
        examples = {f"Example {n}": "".join(pair) for n, pair in enumerate(self.examples, 1)}
        named = {"The instruction": self.instruction, "The query": self.query}
        return examples | named | {"The right answer": self.expected}

    def too_long(self, limit: str) -> InputError:
        size, longest = max((len(text), name) for name, text in self.fields().items())
        return InputError(
            f"{longest}, of {size:,} characters, is the longest part of a prompt that is over "
            f"{limit}. Shorten it."
        )

    def episodes(self) -> list[Episode]:
        """The query's or, of several, one for each answered row in turn, shown the other rows."""
        pairs = [(given.strip(), output.strip()) for given, output in self.examples]
        for number, pair in enumerate(pairs, 1):
            if any(pair) and not all(pair):
                missing = "output" if pair[0] else "input"
                raise InputError(f"Example {number} has no {missing}. Type it, or clear the row.")
        if sum(map(len, self.fields().values())) > MAX_CHARACTERS:
            raise self.too_long(f"{MAX_CHARACTERS:,} characters")
        rows = [Example(*pair) for pair in pairs if all(pair)]
        query, expected = self.query.strip(), self.expected.strip()
        if self.queries > 1:
            rows += [Example(query, expected)] if query and expected else []
            if len(rows) < 2:
                raise InputError("Type at least two examples. Each is asked in turn.")
            asked = list(islice(cycle(range(len(rows))), self.queries))
        elif rows and query:
            # A style needs an output to rewrite. No model is shown it.
            rows.append(Example(query, expected or rows[0].output))
            asked = [len(rows) - 1]
        else:
            raise InputError("Type at least one example, and a query.")
        instruction = self.instruction.strip()
        language = detect_language(instruction, rows)
        task = Task(
            name="your examples", examples=tuple(rows), instruction=instruction, language=language
        )
        return [plain_episode(task, rows[:at] + rows[at + 1 :], rows[at]) for at in asked]


class Comparison:
    def __init__(self, settings: AppSettings) -> None:
        self._settings = settings
        self._name: str | None = None
        self._backends: list[TransformersBackend] = []

    def ask(self, trial: Trial, model: str, progress: Progress) -> dict[str, Any]:
        if trial.style not in OFFERED:
            raise unknown("style", trial.style, OFFERED)
        plain = trial.episodes()
        progress("Opening the models", 0, 0)
        if model != self._name:
            self._name, self._backends = model, self._open(model)
        questions, symbols = zip(*self._styled(trial, plain), strict=True)
        instances = [_instances(trial, questions, backend) for backend in self._backends]
        models = []
        for backend in self._backends:
            progress(f"Loading {backend.name}", 0, 0)
            models.append(resident_model(backend))
        queries = []
        for at, question in enumerate(questions):
            answers = []
            for place, loaded in enumerate(models):
                progress("Asking", at * len(instances) + place, len(questions) * len(instances))
                answers.append(_answer(loaded, instances[place][at], trial.scored))
            query = question.episode.query
            expected = query.output if trial.scored else None
            asked = {"input": query.input, "expected": expected, "symbols": symbols[at]}
            queries.append(asked | {"answers": answers})
        return {
            "models": [backend.name for backend in self._backends],
            "beside_base": not self._settings.baseline,
            "queries": queries,
            "luck": _luck(queries),
        }

    def _styled(
        self, trial: Trial, episodes: Sequence[Episode]
    ) -> Iterator[tuple[Question, list[str]]]:
        """Each question, and the symbols in it."""
        probe = OFFERED[trial.style]
        tokenizers = [backend.tokens for backend in self._backends if backend.tokens]
        styler = Styler(SYMBOLS, tokenizers, token_unit(tokenizers, None))
        for number, plain in enumerate(episodes):
            group = EpisodeGroup(f"{trial.seed}/{number}", [plain])
            (episode,) = styler.apply(probe.style, group)
            if not probe.applies(episode):
                raise InputError(f"This style does not apply here. {WHY_NOT[probe.name]}")
            if trial.scored and probe.style.replaces_answer and not episode.answer_is_shown:
                log.warning(
                    "No example has the query's answer, so no model can know what replaces it. "
                    "This style suits outputs that repeat, as in the sample with labels."
                )
            choices = Choices(styler, group)  # which draws the same symbols again
            if rewrite := probe.style.rewrite:
                for example in (*plain.demonstrations, plain.query):
                    rewrite(example.output, choices)
            yield Question(probe, episode, None), list(choices.symbols.values())

    def _open(self, name: str) -> list["TransformersBackend"]:
        settings = self._settings.for_models()
        model = open_transformers(name, settings)
        if self._settings.baseline:
            baseline, revision = self._settings.baseline, None
        elif model.has_adapter:
            baseline, revision = model.base, model.base_revision
        else:
            return [model]
        revised = settings.model_copy(update={"revision": revision})
        return [model, open_transformers(baseline, revised)]


def _instances(trial: Trial, questions: Sequence[Question], backend: Backend) -> list[Instance]:
    """All of them, each with all its examples, or else the field that is in the way is named."""
    for question in questions:
        prompt = backend.template(question.probe.template).prompt(question.episode)
        if not backend.fits(prompt, 1):
            raise trial.too_long(f"the {backend.max_length:,} tokens of {backend.name}")
    instances = build_instances(questions, backend, EvalSettings())
    if not trial.scored and instances[0].request.max_new_tokens < UNKNOWN_ANSWER_TOKENS:
        roomy = EvalSettings(max_new_tokens=UNKNOWN_ANSWER_TOKENS)
        instances = build_instances(questions, backend, roomy)
    if [each.episode for each in instances] != [question.episode for question in questions]:
        raise trial.too_long(f"what {backend.name} can read and still answer")
    return instances


def _answer(model: Model, instance: Instance, scored: bool) -> dict[str, Any]:
    (answer,) = model.generate([instance.request])
    sample = score_instance(instance, {instance.request: answer}, {})
    return {
        "prompt": sample.prompt,
        "answer": sample.prediction + "…" * (not answer.stopped),
        "correct": sample.correct if scored else None,
    }


def _luck(queries: Sequence[dict[str, Any]]) -> float | None:
    """The two-sided sign test: how often two equal models would differ at least as much.

    A row that is asked several times counts once, as its answers are not independent.
    """
    if len(queries) == 1 or len(queries[0]["answers"]) != 2:
        return None
    from scipy.stats import binomtest

    leads = dict.fromkeys((query["input"] for query in queries), 0)
    for query in queries:
        first, second = query["answers"]
        leads[query["input"]] += first["correct"] - second["correct"]
    signs = [lead > 0 for lead in leads.values() if lead]
    return float(binomtest(sum(signs), len(signs)).pvalue) if signs else 1.0
