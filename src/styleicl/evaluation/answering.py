"""Getting a model's answers in batches, and keeping each batch so that none is asked twice."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple
from itertools import chain

from styleicl.journal import Journal
from styleicl.models.hardware import Processes, advice_on_out_of_memory
from styleicl.models.interface import Answer, Model, Request, Unfinished
from styleicl.progress import is_main_process, progress_bar

_MEMORY_ADVICE = "Run it again with a smaller --batch-size, or in `compare` --eval-batch-size."


def answer_all(
    requests: Iterable[Request],
    load: Callable[[], Model],
    journal: Journal,
    processes: Processes,
    *,
    batch_size: int,
    description: str,
) -> dict[Request, Answer]:
    """The model is loaded only if the journal lacks an answer."""
    keys = {request: _key(request) for request in requests}
    kept = [entry for batch in journal for entry in batch] if is_main_process() else []
    known = {key: Answer(*answer) for key, *answer in processes.from_main(kept)}
    missing = list({key: request for request, key in keys.items() if key not in known}.values())

    def keep(answers: Mapping[Request, Answer]) -> None:
        batch = {keys[request]: answer for request, answer in answers.items()}
        if batch and is_main_process():
            journal.append([[key, *astuple(answer)] for key, answer in batch.items()])
        known.update(batch)

    if missing:
        with advice_on_out_of_memory(_MEMORY_ADVICE):
            model = load()
            missing.sort(key=model.batching_key)
            total = len(set(keys.values()))
            step = batch_size * processes.count
            with progress_bar(
                description, total=total, unit="queries", done=total - len(missing)
            ) as bar:
                for start in range(0, len(missing), step):
                    batch = missing[start : start + step]
                    try:
                        mine = _answers(model, batch[batch_size * processes.index :][:batch_size])
                    except Unfinished as failure:
                        keep(failure.answers)
                        raise
                    everyones = chain.from_iterable(processes.gather(mine))
                    keep(dict(zip(batch, everyones, strict=True)))
                    bar.update(len(batch))
    return {request: known[key] for request, key in keys.items()}


def _answers(model: Model, requests: Sequence[Request]) -> list[Answer]:
    """A run's requests are all to be written, or all to be scored."""
    forced = [(request.prompt, request.forced) for request in requests if request.forced]
    if not forced:
        return model.generate(requests)
    return [Answer("", True, score) for score in model.score(forced)]


def _key(request: Request) -> str:
    described = json.dumps([request.prompt, request.max_new_tokens, request.forced])
    return hashlib.sha256(described.encode()).hexdigest()[:24]
