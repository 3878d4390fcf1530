"""Getting a model's answers in batches, and keeping each batch so that none is asked twice."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import astuple

from styleicl.journal import Journal
from styleicl.models.hardware import Processes, advice_on_out_of_memory
from styleicl.models.interface import Answer, Model, Request
from styleicl.progress import is_main_process, progress_bar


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
    if missing:
        with advice_on_out_of_memory("Run the same command with a smaller batch size."):
            model = load()
            missing.sort(key=model.batching_key)
            total = len(known) + len(missing)
            with progress_bar(description, total=total, unit="queries", done=len(known)) as bar:
                for start in range(0, len(missing), batch_size * processes.count):
                    mine = missing[start + batch_size * processes.index :][:batch_size]
                    answers = zip(map(keys.get, mine), model.generate(mine), strict=True)
                    batch = [pair for part in processes.gather(list(answers)) for pair in part]
                    if is_main_process():
                        journal.append([[key, *astuple(answer)] for key, answer in batch])
                    known.update(batch)
                    bar.update(len(batch))
    return {request: known[key] for request, key in keys.items()}


def _key(request: Request) -> str:
    return hashlib.sha256(f"{request.max_new_tokens} {request.prompt}".encode()).hexdigest()[:24]
