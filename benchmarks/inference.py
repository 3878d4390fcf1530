"""Evaluation and fill contenders. Each returns its predictions, which are compared."""

import random
import tempfile
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch

from benchmarks.device import device
from benchmarks.racing import Work
from styleicl import Example, Filler, Task, read_tasks
from styleicl.episodes.episode import plain_episode
from styleicl.evaluation.evaluator import Evaluator
from styleicl.evaluation.inference import answer_all
from styleicl.models.backends.factory import open_transformers
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.models.hardware import Processes, choose_dtype, default_batch_size
from styleicl.models.interface import Request
from styleicl.prompts.templates import COMPACT
from styleicl.runs.store import open_store
from styleicl.settings.base import NumberType
from styleicl.settings.commands import EvalSettings

TASKS = 2  # of 120 queries each: original and replaced at 1 to 4 shots, a to d at 4
EXAMPLES = 16
ROWS = 500
GENERATED_ROWS = 96  # `generate` pays the same for every row, and 500 would take it minutes
FILL_LIMIT = 24

Table = tuple[Task, list[str]]  # the examples, and the inputs to fill


def our_eval(model: str, tasks: int = TASKS) -> Work:
    source, requests = _requests(model, tasks)
    engine = source.load()

    def work() -> list[str]:
        with (
            tempfile.TemporaryDirectory() as folder,
            open_store(Path(folder) / "answers", keep=False) as store,
        ):
            answers = answer_all(
                *(requests, lambda: engine, store, Processes(_settings())),
                batch_size=default_batch_size(device()),
                description=model,
            )
        return [answers[request].text.strip() for request in requests]

    return work


def without_onednn(model: str, tasks: int) -> Work:
    """Ours on PyTorch's default matrix library, which the peers use."""
    with patch("styleicl.models.engine.selection.use_onednn"):
        return our_eval(model, tasks)


def harness(model: str, batch: int) -> Work:
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    source, requests = _requests(model, TASKS)
    network = _network(source)
    head = network.lm_head.weight
    peer = HFLM(network, tokenizer=source.tokens.tokenizer, batch_size=batch)
    network.lm_head.weight = head  # it ties the weights, which ruins Flan-T5's separate head

    def limits(tokens: int) -> dict[str, Any]:
        if source.causal:
            return {"until": ["\n"], "max_gen_toks": tokens}
        # Left alone, it lets an encoder-decoder run on for the prompt's length as well.
        return {"until": [], "max_length": 1 + tokens}

    instances = [
        Instance("generate_until", {}, (r.prompt, limits(r.max_new_tokens)), 0) for r in requests
    ]
    return lambda: [text.strip() for text in peer.generate_until(instances, disable_tqdm=True)]


def plain_eval(model: str, tasks: int, batch: int) -> Work:
    """Batched `generate` for a causal model, on prompts sorted by their limit and length."""
    source, requests = _requests(model, tasks)
    network, tokenizer = _network(source), source.tokens.tokenizer
    tokenizer.pad_token, tokenizer.padding_side = tokenizer.eos_token, "left"
    line_break = tokenizer("\n")["input_ids"]
    requests.sort(key=lambda request: (request.max_new_tokens, len(request.prompt)))

    def work() -> list[str]:
        texts = []
        for start in range(0, len(requests), batch):
            some = requests[start : start + batch]
            given = tokenizer([r.prompt for r in some], return_tensors="pt", padding=True)
            limit = some[-1].max_new_tokens
            ids = network.generate(
                **given.to(device()), max_new_tokens=limit, eos_token_id=line_break
            )
            texts += tokenizer.batch_decode(ids[:, given["input_ids"].shape[1] :])
        return texts

    return work


def our_fill(model: str, table: Table, dtype: NumberType | None = None) -> Work:
    """The model alone, with no constraints and no check, so that the work is the peers'."""
    task, inputs = table
    examples = {example.input: example.output for example in task.examples}
    options: Any = {"predictor": "model", "aids": False, "skip_check": True, "device": device()}
    options |= {"dtype": dtype or _dtype_name(), "example_tokens": 1024}
    filler = Filler(examples, model, **options)
    filler.predict(inputs[:1])  # loads the model
    return lambda: [prediction.output for prediction in filler.predict(inputs)]


def batched_generate(model: str, batch: int) -> Work:
    source = open_transformers(model, _settings())
    network, tokenizer = _network(source), source.tokens.tokenizer
    tokenizer.pad_token, tokenizer.padding_side = tokenizer.eos_token, "left"
    line_break = tokenizer("\n")["input_ids"]

    def work() -> list[str]:
        texts, prompts = [], prompts_of(dates())
        for start in range(0, GENERATED_ROWS, batch):
            given = tokenizer(prompts[start : start + batch], return_tensors="pt", padding=True)
            given = given.to(device())
            ids = network.generate(**given, max_new_tokens=FILL_LIMIT, eos_token_id=line_break)
            texts += tokenizer.batch_decode(ids[:, given["input_ids"].shape[1] :])
        return [text.partition("\n")[0].strip() for text in texts]

    return work


def ctranslate(model: str, batch: int) -> Work:
    import ctranslate2

    tokenizer = open_transformers(model, _settings()).tokens.tokenizer
    with tempfile.TemporaryDirectory() as folder:
        converter = ctranslate2.converters.TransformersConverter(model)
        converter.convert(folder, quantization="float32", force=True)
        peer = ctranslate2.Generator(
            folder,
            device(),
            compute_type=_dtype_name(),
            intra_threads=torch.get_num_threads(),
        )
    shared = prompts_of(dates())[0].rpartition("Input:")[0]

    def work() -> list[str]:
        results: Any = peer.generate_batch(
            [tokenizer.tokenize(prompt.removeprefix(shared)) for prompt in prompts_of(dates())],
            static_prompt=tokenizer.tokenize(shared),
            max_batch_size=batch,
            max_length=FILL_LIMIT,
            end_token=tokenizer.tokenize("\n"),
            include_prompt_in_result=False,
        )
        return [tokenizer.decode(result.sequences_ids[0]).strip() for result in results]

    return work


def _settings() -> EvalSettings:
    return EvalSettings(device=device())


def _dtype() -> torch.dtype:
    return choose_dtype(_settings(), training=False)


def _dtype_name() -> str:
    return str(_dtype()).removeprefix("torch.")


def _network(source: TransformersBackend) -> Any:
    return source.load_network(_dtype()).to(device())


def _requests(model: str, tasks: int) -> tuple[TransformersBackend, list[Request]]:
    source = open_transformers(model, _settings())
    chosen = random.Random(0).sample(read_tasks(split="validation"), tasks)
    return source, [
        each.request for each in Evaluator(chosen, [source], _settings()).instances(source)
    ]


def dates(rows: int = ROWS) -> Table:
    """Different dates, of which the month is wanted."""
    offsets = random.Random(0).sample(range(30_000), EXAMPLES + rows)
    days = [date(1950, 1, 1) + timedelta(offset) for offset in offsets]
    pairs = [Example(f"{day:%d %B %Y}", f"{day:%b}") for day in days]
    return Task(name="months", examples=tuple(pairs[:EXAMPLES])), [
        e.input for e in pairs[EXAMPLES:]
    ]


def titles(rows: int) -> Table:
    """Product titles of some 60 tokens, each joined from three, of which the brand is wanted."""
    tasks = [t for t in read_tasks("builtin:columns", split="train") if t.name.endswith("/brand")]
    pool = [example for task in tasks for example in task.examples if len(example.output) > 4]
    rng = random.Random(0)
    pairs = [
        Example(" | ".join(each.input for each in (e, *rng.sample(pool, 2))), e.output)
        for e in rng.sample(pool, 8 + rows)
    ]
    return Task(name="brands", examples=tuple(pairs[:8])), [e.input for e in pairs[8:]]


def prompts_of(table: Table) -> list[str]:
    task, inputs = table
    return [
        COMPACT.prompt(plain_episode(task, task.examples, Example(text, ""))) for text in inputs
    ]
