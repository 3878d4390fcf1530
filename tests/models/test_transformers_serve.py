"""A real server, where the other tests have mocks."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import styleicl
from tests.models.test_server import free_port
from tests.toys import TASKS, read_lines, task_of, with_chat_template

THINKING_TEMPLATE = (
    "{{ messages[-1].content }}\n<|im_start|>assistant\n<think>\n"
    "{% if enable_thinking is false %}\n</think>\n\n{% endif %}"
)


@contextmanager
def served(model):
    port = free_port()
    command = [Path(sys.executable).with_name("transformers"), "serve", model, "--device", "cpu"]
    command += ["--dtype", "float32", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command) as serving:
        try:
            for _ in range(1500):
                with socket.socket() as knock:
                    if serving.poll() is not None or knock.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            serving.kill()


def test_a_served_model_answers_as_it_does_in_process(tiny, tmp_path):
    chat = with_chat_template(tiny("gpt2"), tmp_path / "base")
    options = {
        "recipe": "metaicl",
        "max_steps": 30,
        "learning_rate": 3e-3,
        "lora": False,
        "check": False,
    }
    model = str(styleicl.train(chat, tasks=TASKS, output_dir=tmp_path / "tuned", **options))
    shared = {"tasks": TASKS, "split": "train", "queries_per_task": 2}
    shared |= {"probes": "original,a", "shots": 2}
    with served(model) as url:
        for api, template in (("completions", "compact"), ("chat", "chat")):
            here, there = tmp_path / api / "here", tmp_path / api / "there"
            asked = shared | {"template": template}
            styleicl.evaluate(model, output_dir=here, **asked)
            styleicl.evaluate(model, output_dir=there, base_url=url, api=api, **asked)
            pairs = zip(*(read_lines(f / "samples.jsonl") for f in (here, there)), strict=True)
            stopped = [pair for pair in pairs if pair[0]["error"] != "did-not-stop"]
            assert len(stopped) > 10
            assert [a["prediction"] for a, _ in stopped] == [b["prediction"] for _, b in stopped]


def thinker(base, folder):
    """A model that answers `cat` to anything, after a thought unless its template closes that."""
    network, tokenizer = (a.from_pretrained(base) for a in (AutoModelForCausalLM, AutoTokenizer))
    tokenizer.chat_template = THINKING_TEMPLATE
    optimizer = torch.optim.Adam(network.parameters(), 1e-2)
    for step in range(80):
        for thinks, thought in ((True, "Which 123456789 is it?\n</think>\n\n"), (False, "")):
            turns = [{"role": "user", "content": "abc"[step % 3]}]
            prompt = tokenizer.apply_chat_template(turns, enable_thinking=thinks)["input_ids"]
            answer = tokenizer.encode(f"{thought}cat{tokenizer.eos_token}")
            labels = torch.tensor([[-100] * len(prompt) + answer])
            network(torch.tensor([prompt + answer]), labels=labels).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    for each in (network, tokenizer):
        each.save_pretrained(folder)
    return str(folder)


def test_its_thinking_is_switched_off_or_given_room(tiny, tmp_path):
    model = thinker(tiny("qwen2"), tmp_path / "thinker")
    asked = {"tasks": task_of((letter, "cat") for letter in "abc"), "probes": "original"}
    asked |= {"shots": 1, "api": "chat", "thinking_tokens": 100}
    insisting = {"chat_template_kwargs": {"enable_thinking": True}}
    with served(model) as url:
        for extra, told in ((None, "switched off"), (insisting, "given 100 tokens")):
            results = styleicl.evaluate(
                model, output_dir=tmp_path / told, base_url=url, extra_body=extra, **asked
            )
            assert results["scores"][0]["exact_match"] == 100
            assert told in results["models"][0]["warnings"][0]
