"""Training across two nodes, and with FSDP, exports the weights that one process would."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tests.models.test_architectures import saved

pytestmark = pytest.mark.usefixtures("cpu_only")

# As `accelerate launch --use_fsdp` sets them.
FSDP = {
    "ACCELERATE_USE_FSDP": "true",
    "FSDP_VERSION": "2",
    "FSDP_AUTO_WRAP_POLICY": "TRANSFORMER_BASED_WRAP",
    "FSDP_STATE_DICT_TYPE": "SHARDED_STATE_DICT",
    "FSDP_RESHARD_AFTER_FORWARD": "true",
}


@pytest.fixture
def check_two_nodes(cli, toy_file, tmp_path):
    def check(model, program, *options, environment=None):
        arguments = ["train", "--model", model, "--tasks", toy_file, "--max-steps", 3, *options]
        arguments += ["--validation-targets", 3, "--pool", "integers", "--dtype", "float32"]
        arguments += ["--optimizer", "radam", "--learning-rate", 0.01, "--output-dir"]
        assert cli(*arguments, tmp_path / "one").code == 0

        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        launch = [sys.executable, "-m", "torch.distributed.run", "--nnodes", 2]
        launch += ["--master-addr", "127.0.0.1", "--master-port", port, "--node-rank"]
        nodes = [
            subprocess.Popen(
                map(str, [*launch, rank, *program, *arguments, tmp_path / "two"]),
                env=os.environ | (environment or {}),
            )
            for rank in (0, 1)
        ]
        try:
            assert [node.wait(600) for node in nodes] == [0, 0]
        finally:
            for node in nodes:
                node.terminate()
        folders = (model, tmp_path / "one" / "model", tmp_path / "two" / "model")
        before, one, two = (load_file(folder / "model.safetensors") for folder in folders)
        torch.testing.assert_close(two, one, rtol=0, atol=1e-6)
        with pytest.raises(AssertionError, match="not close"):
            torch.testing.assert_close(two, before, rtol=0, atol=1e-5)

    return check


def test_a_multimodal_model_trains_although_text_leaves_weights_unused(check_two_nodes, tmp_path):
    saved("gemma3", tmp_path / "base")
    check_two_nodes(tmp_path / "base", ["-m", "styleicl"], "--no-check")


def test_fsdp_exports_a_whole_model(check_two_nodes, tiny):
    check_two_nodes(
        tiny("llama"), [Path(__file__).with_name("fsdp_on_cpu.py")], "--no-lora", environment=FSDP
    )
