"""Write what the tests of this folder compare with. README.md says how to run it."""

import csv
import json
import random
import re
import shlex
import sys
import tarfile
import tempfile
from contextlib import chdir
from itertools import count
from pathlib import Path

import torch
import transformers as tf
from tokenizers import ByteLevelBPETokenizer
from torch.nn.modules.module import register_module_forward_pre_hook
from torch.optim.optimizer import register_optimizer_step_pre_hook

import styleicl
from styleicl.cli import main
from tests.release import interface

ANIMALS = ["cat", "dog", "owl", "fox", "eel", "ant", "bee", "elk", "hen", "pig", "red deer", "yak"]
RULES = {
    "copy": ("train", lambda word: word),
    "initial": ("train", lambda word: word[0]),
    "double": ("train", lambda word: f"{word} {word}"),
    "early": ("train", lambda word: "yes" if word < "f" else "no"),
    "vowel": ("validation", lambda word: "vowel" if word[0] in "aeiou" else "other"),
    "final": ("test", lambda word: word[-1]),
    "late": ("test", lambda word: "yes" if word > "f" else "no"),
}

# Options are named wherever a default may change, except for the recipe of `lora`.
_COMMON = "--model tiny --dtype float32"
_RUN = f"{_COMMON} --tasks tasks.jsonl --pool mixed --output-dir {{folder}}"
_TRAINING = (
    "--max-steps 6 --eval-steps 3 --batch-size 6 --learning-rate 3e-3 --optimizer adamw "
    "--label-smoothing 0 --train-shots 2,3,4 --validation-targets 6"
)
_PROBING = "--shots 2 --queries-per-task 4 --max-tasks 2 --scoring generate"
COMMANDS = {
    "train": f"train {_RUN} {_TRAINING} --no-lora --recipe style-unified "
    "--template 'Task: {instruction}\nQ: {input}\nA: {output}'",
    "lora": f"train {_RUN} {_TRAINING} --lora --lora-rank 4",
    "eval": f"eval {_RUN} {_PROBING} --model finished/train --probes original,a,b,c,d "
    "--batch-size 8",
    "compare": f"compare {_RUN} {_TRAINING} {_PROBING} --preset quick --lora --lora-rank 4 "
    "--dropout 0 --recipes metaicl,style-unified --seeds 0 --probes original,a",
    "fill": f"fill table.csv {_COMMON} --output {{folder}}/filled.csv --input-column word "
    "--output-column answer --template compact --select varied --example-tokens 128 --batch-size 4 "
    "--predictor model",
}
# The optimizer step before which each training is interrupted. `compare` takes six for a recipe.
STOP_AT_STEP = {"train": 5, "lora": 5, "compare": 11}


def write_inputs():
    with Path("tasks.jsonl").open("w") as file:
        for name, (split, rule) in RULES.items():
            task = {"task": name, "instruction": f"Give the {name}.", "split": split}
            for word in ANIMALS:
                print(json.dumps(task | {"input": word, "output": rule(word)}), file=file)
    rows = [(word, word) for word in ANIMALS[:4]] + [(word, "") for word in ANIMALS[4:]]
    rows += [(f"{word} {word}", "") for word in ANIMALS]
    with Path("table.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("word", "answer"), *rows])


def write_model():
    """A Llama that has trained a little, so that it stops, and is right some of the time."""
    rng = random.Random(0)

    def text():
        name, (_, rule) = rng.choice(list(RULES.items()))
        pairs = "".join(f"Input: {w}\nOutput: {rule(w)}\n" for w in rng.sample(ANIMALS, 5))
        return f"Instruction: Give the {name}.\n{pairs}"

    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(
        (text() for _ in range(99)), 350, show_progress=False, special_tokens=["<|endoftext|>"]
    )
    trained = json.loads(pieces.to_str())["model"]
    tokenizer = tf.GPT2Tokenizer(vocab=trained["vocab"], merges=[*map(tuple, trained["merges"])])
    tokenizer.save_pretrained("tiny")
    torch.manual_seed(0)
    network = tf.LlamaForCausalLM(
        tf.LlamaConfig(
            vocab_size=len(tokenizer),
            hidden_size=32,
            intermediate_size=32,
            num_hidden_layers=2,
            num_attention_heads=4,
            num_key_value_heads=2,
            max_position_embeddings=256,
            initializer_range=0.1,
            tie_word_embeddings=True,
            bos_token_id=0,
            eos_token_id=0,
        )
    )
    optimizer = torch.optim.Adam(network.parameters(), 5e-3)
    for _ in range(500):
        rows = tokenizer([text() for _ in range(8)])["input_ids"]
        ids = torch.tensor([row[: min(map(len, rows))] for row in rows])
        network(ids, labels=ids).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    network.save_pretrained("tiny")


def run(name, state, *, stop_at=None):
    """Run a command, with Ctrl-C before some optimizer step or, if it has none, forward pass."""
    folder, calls = Path(state, name), count(1)
    folder.mkdir(parents=True)

    def counted(caller, *_):
        if isinstance(caller, torch.optim.Optimizer | torch.nn.Embedding) and (
            next(calls) == stop_at
        ):
            raise KeyboardInterrupt

    trains = name in STOP_AT_STEP
    with (register_optimizer_step_pre_hook if trains else register_module_forward_pre_hook)(
        counted
    ):
        try:
            main([word.replace("{folder}", str(folder)) for word in shlex.split(COMMANDS[name])])
        except SystemExit as stop:
            assert stop.code == (130 if stop_at else 0), (name, state, stop.code)
    return next(calls) - 1


def listed(complaint):
    return complaint.rpartition("Choose from: ")[2].removesuffix(".").split(", ")


def describe(scratch):
    row, instances = interface.instances(scratch)
    commands = interface.commands()
    functions = interface.WITHOUT_INPUT
    options = {name: listed(interface.complaint(name, unknown=0)) for name in functions}
    of_command = {"evaluate": "eval", "fill": "fill", "pretrain": "pretrain", "compare": "compare"}
    choices = {
        function: {
            param.name: param.metavar.removesuffix(",..").split("|")
            for param in commands[f"styleicl {command}"]
            if "|" in (param.metavar or "") and param.name != "device"  # which may be absent
        }
        for function, command in of_command.items()
    }
    choices["train"] = {"recipe": listed(interface.complaint("train", recipe="unknown"))}
    choices["evaluate"]["probes"] = listed(interface.complaint("evaluate", probes="unknown"))
    choices["evaluate"]["template"] = ["compact", "paper", "chat"]
    return {
        "names": styleicl.__all__,
        "signatures": {
            name: interface.parameters(getattr(styleicl, name))
            for name in styleicl.__all__
            if name != "InputError"
        },
        "members": {name: interface.members(instance) for name, instance in instances.items()},
        "episode_fields": list(row),
        "options": options,
        "choices": choices,
        "commands": {name: interface.flags(params) for name, params in commands.items()},
    }


def documented(pins, checkout):
    """Without the members and parameters that the release's docs never showed as code."""
    pages = [checkout / "README.md", *checkout.glob("docs/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    code = re.findall(r"(?s)```python.*?```", text)
    code += re.findall(r"`[^`]+`", re.sub(r"(?s)```.*?```", "", text))
    words = set(re.findall(r"\w+", " ".join(code)))

    def shown(parameters):
        """A positional one stays if a later one does, since it decides that one's place."""
        names = [n for n, p in parameters.items() if p["positional"]]
        while names and names[-1] not in words and not parameters[names[-1]]["required"]:
            names.pop()
        return {n: p for n, p in parameters.items() if n in names or n in words or p["required"]}

    return pins | {
        "signatures": {name: shown(each) for name, each in pins["signatures"].items()},
        "members": {
            kind: {name: each for name, each in members.items() if name in words}
            for kind, members in pins["members"].items()
        },
    }


def as_json(value, depth=0):
    """Indented down to the third level only, so that a parameter or a flag takes one line."""
    if depth == 3 or not isinstance(value, dict):
        return json.dumps(value)
    pad = " " * depth
    lines = (f"{pad} {json.dumps(key)}: {as_json(item, depth + 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{pad}}}"


def anonymous(entry):
    return entry.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def write(destination):
    destination.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as work, chdir(work):
        write_inputs()
        write_model()
        for name in COMMANDS:
            calls = run(name, "finished")
            run(name, "interrupted", stop_at=STOP_AT_STEP.get(name, calls * 3 // 4))
        Path("commands.json").write_text(as_json({n: shlex.split(c) for n, c in COMMANDS.items()}))
        with tarfile.open(destination / "folders.tar.xz", "w:xz") as archive:
            for path in sorted(Path().iterdir()):
                archive.add(path, filter=anonymous)
        pins = documented(describe(Path(work)), Path(styleicl.__file__).parents[2])
        (destination / "interface.json").write_text(as_json(pins) + "\n")


if __name__ == "__main__":
    print(f"Pinning {Path(styleicl.__file__).parent}")
    write(Path(sys.argv[1]).resolve())
