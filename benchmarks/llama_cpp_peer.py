"""llama.cpp as a peer: Q8_0 weights, the shared prefix cached, and its sequences batched."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from benchmarks.inference import FILL_LIMIT, Table, prompts_of
from benchmarks.racing import Work
from styleicl.models.backends.factory import open_transformers
from styleicl.models.backends.huggingface import TransformersBackend
from styleicl.settings.groups import ModelSettings

CONVERTED = Path("runs/bench")
TOKENS_A_CALL = 2048

Entry = tuple[int, int, int, bool]  # a token, its position, its sequence, and whether it is read


def llama_cpp(model: str, table: Table, sequences: int, *, flash: bool = True) -> Work:
    source = open_transformers(model, ModelSettings())
    tokens, prompts = source.tokens, prompts_of(table)
    prefix = tokens.encode(prompts[0].rpartition("Input:")[0])
    longest = max(len(tokens.encode(prompt)) for prompt in prompts) - len(prefix) + FILL_LIMIT
    context = _Context(_converted(source), sequences, len(prefix) + sequences * longest, flash)
    context.decode([(token, place, 0, False) for place, token in enumerate(prefix)])

    def answers(rows: list[list[int]]) -> list[str]:
        context.restart(len(rows))
        lengths = [*map(len, rows)]
        fed = dict.fromkeys(range(len(rows)), len(prefix))  # of each unfinished row
        for _ in range(FILL_LIMIT):
            chosen = context.decode(
                [
                    (rows[row][place], place, row + 1, place == len(rows[row]) - 1)
                    for row, start in fed.items()
                    for place in range(start, len(rows[row]))
                ]
            )
            for row, token in zip(fed, chosen, strict=True):
                rows[row].append(token)
            going = (row for row in fed if "\n" not in tokens.decode(rows[row][-1:]))
            fed = {row: len(rows[row]) - 1 for row in going}
        return [tokens.decode(row[n:]).strip() for row, n in zip(rows, lengths, strict=True)]

    def work() -> list[str]:
        rows = [list(tokens.encode(prompt)) for prompt in prompts]
        starts = range(0, len(rows), sequences)
        return [text for start in starts for text in answers(rows[start : start + sequences])]

    return work


class _Context:
    """Sequence 0 holds the prefix, whose cells the others share."""

    def __init__(self, path: Path, sequences: int, cells: int, flash: bool) -> None:
        import llama_cpp as api

        self._api = api
        api.llama_backend_init()
        model = api.llama_model_load_from_file(bytes(path), api.llama_model_default_params())
        self._vocabulary = api.llama_vocab_n_tokens(api.llama_model_get_vocab(model))
        options = api.llama_context_default_params()
        options.n_ctx, options.n_batch = max(cells, TOKENS_A_CALL), TOKENS_A_CALL
        options.n_seq_max, options.kv_unified = sequences + 1, True
        options.n_threads = options.n_threads_batch = torch.get_num_threads()
        options.flash_attn_type = int(flash)
        self._context = api.llama_init_from_model(model, options)
        self._batch = api.llama_batch_init(TOKENS_A_CALL, 0, 1)
        self._sequences = sequences

    def restart(self, rows: int) -> None:
        memory = self._api.llama_get_memory(self._context)
        for sequence in range(1, self._sequences + 1):
            self._api.llama_memory_seq_rm(memory, sequence, -1, -1)
            if sequence <= rows:
                self._api.llama_memory_seq_cp(memory, 0, sequence, -1, -1)

    def decode(self, entries: Sequence[Entry]) -> list[int]:
        """The likeliest token after each entry that is read."""
        batch, chosen = self._batch, []
        for start in range(0, len(entries), TOKENS_A_CALL):
            some = entries[start : start + TOKENS_A_CALL]
            batch.n_tokens = len(some)
            for i, entry in enumerate(some):
                batch.token[i], batch.pos[i], batch.seq_id[i][0], batch.logits[i] = entry
                batch.n_seq_id[i] = 1
            if self._api.llama_decode(self._context, batch):
                raise RuntimeError("llama.cpp could not decode a batch.")
            for i in (i for i, entry in enumerate(some) if entry[3]):
                logits = self._api.llama_get_logits_ith(self._context, i)
                chosen.append(int(np.ctypeslib.as_array(logits, (self._vocabulary,)).argmax()))
        return chosen


def _converted(source: TransformersBackend) -> Path:
    """A Llama model as a GGUF file. It has no vocabulary, as both sides use one tokenizer."""
    import gguf

    path = CONVERTED / f"{Path(source.name).name}-Q8_0.gguf"
    if path.exists():
        return path
    CONVERTED.mkdir(parents=True, exist_ok=True)
    config, partial = source.config, path.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, "llama")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config.vocab_size)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    names: Any = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for name, weight in source.load_network(config.dtype).named_parameters():
        values = weight.detach().float()
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring pairs
            values = values.view(-1, 2, config.head_dim // 2, values.shape[1]).transpose(1, 2)
        kind = gguf.GGMLQuantizationType["Q8_0" if weight.ndim == 2 else "F32"]
        stored = gguf.quantize(values.reshape(weight.shape).numpy(), kind)
        writer.add_tensor(names.get_name(name, [".weight"]), stored, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return partial.rename(path)
