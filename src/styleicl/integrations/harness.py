"""The questions of an evaluation, as a task group of lm-evaluation-harness."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.evaluation.requests import Instance
from styleicl.prompts.templates import escape
from styleicl.runs.folder import write_text
from styleicl.runs.privacy import closed_to, restrict

GROUP = "styleicl"
_TEMPLATES = files("styleicl.integrations") / "templates"


def write_group(folder: Path, instances: Sequence[Instance], inputs: object) -> list[str]:
    """Write a task for each probe and number of shots, and return their names."""
    tasks = _by_task(instances)
    folder.mkdir(parents=True, exist_ok=True)
    restrict([folder], closed_to(inputs, folder))
    write_text(folder / "utils.py", (_TEMPLATES / "utils.py.txt").read_text("utf-8"))
    for name, some in tasks.items():
        lines = (json.dumps(_document(each), ensure_ascii=False) + "\n" for each in some)
        write_text(folder / f"{name}.jsonl", "".join(lines))
        described = (
            (_TEMPLATES / "task.yaml.txt")
            .read_text("utf-8")
            .format(
                name=name,
                until=json.dumps([] if any(each.request.multiline for each in some) else ["\n"]),
                max_gen_toks=max(each.request.max_new_tokens for each in some),
            )
        )
        write_text(folder / f"{name}.yaml", described)
    members = "".join(f"  - {name}\n" for name in tasks)
    write_text(folder / f"_{GROUP}.yaml", f"group: {GROUP}\ntask:\n{members}")
    return list(tasks)


def _by_task(instances: Sequence[Instance]) -> dict[str, list[Instance]]:
    tasks = defaultdict(list)
    probes: dict[str, str] = {}
    for each in instances:
        probe, shots = each.question.probe.name, len(each.question.episode.demonstrations)
        plain = re.sub(r"\W", "_", probe.lower(), flags=re.ASCII)
        if probes.setdefault(plain, probe) != probe:
            raise InputError(
                f"The probes {probes[plain]} and {probe} would share a file. Rename one of them."
            )
        tasks[f"{GROUP}_{plain}_{shots}shot"].append(each)
    return tasks


def _document(instance: Instance) -> dict[str, Any]:
    answers = [answer.strip() for answer in instance.episode.query.answers]
    written = list(map(escape, answers)) if instance.escaped else answers
    return {
        "task": instance.episode.task.name,
        "prompt": instance.request.prompt,
        "expected": written[0],
        "answers": written,
        "multiline": instance.request.multiline,
    }
