"""Getting a model's answers in batches, and keeping each batch so that none is asked twice."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple
from itertools import chain

from styleicl.console import progress_bar
from styleicl.models.hardware import Processes, advice_on_out_of_memory
from styleicl.models.interface import TOO_LONG, Answer, Model, Request, Unfinished
from styleicl.models.likelihood import run_requests
from styleicl.runs.store import Store

_MEMORY_ADVICE = "Run it again with a smaller --batch-size, or in `compare` --eval-batch-size."


def answer_all(
    requests: Iterable[Request],
    load: Callable[[], Model],
    store: Store | None,
    processes: Processes,
    *,
    batch_size: int,
    description: str,
) -> dict[Request, Answer]:
    """The model is loaded only if the store, which the first process holds, lacks an answer."""
    keys = {request: _key(request) for request in requests}
    kept = processes.from_main(store and {key: store.get(key) for key in keys.values()})
    known = {key: Answer(*answer) for key, answer in (kept or {}).items() if answer}
    missing = list({key: request for request, key in keys.items() if key not in known}.values())

    def keep(answers: Mapping[Request, Answer]) -> None:
        batch = {keys[request]: answer for request, answer in answers.items()}
        if store:  # the server's context may be larger next time
            store.add((key, astuple(a)) for key, a in batch.items() if TOO_LONG not in a.notes)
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
                        mine = run_requests(
                            model, batch[batch_size * processes.index :][:batch_size]
                        )
                    except Unfinished as failure:
                        keep(failure.answers)
                        raise
                    everyones = chain.from_iterable(processes.gather(mine))
                    keep(dict(zip(batch, everyones, strict=True)))
                    bar.update(len(batch))
    return {request: known[key] for request, key in keys.items()}


def _key(request: Request) -> str:
    described = json.dumps(
        [request.prompt, request.max_new_tokens, request.forced]
        + ([True] if request.multiline else [])
    )
    return hashlib.sha256(described.encode()).hexdigest()[:24]
