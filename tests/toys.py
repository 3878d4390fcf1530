"""Toy tasks, and tiny models with the real tokenizer classes, so that no test needs the network."""

import copy
import json
import random
import shutil
import string
import sys
from multiprocessing import Pool
from pathlib import Path

import torch
import transformers as tf
from filelock import FileLock
from tokenizers import ByteLevelBPETokenizer, SentencePieceBPETokenizer

from styleicl import Example, Task
from styleicl.episodes.sampling import nested_episodes
from styleicl.models.engine.teacher_forcing import Target, answer_losses
from styleicl.prompts.templates import COMPACT
from styleicl.prompts.tokenizer import TextTokenizer

ANIMALS = ["cat", "dog", "owl", "fox", "eel", "ant", "bee", "elk", "hen", "pig", "red deer", "yak"]
RULES = {
    "copy": lambda word: word,
    "initial": lambda word: word[0],
    "final": lambda word: word[-1],
    "double": lambda word: f"{word} {word}",
    "early": lambda word: "yes" if word < "f" else "no",
    "vowel": lambda word: "vowel" if word[0] in "aeiou" else "other",
    "upper": str.upper,
    "plural": lambda word: f"{word}s",
}
_SPLITS = {"vowel": "validation", "upper": "test", "plural": "test"}
TASKS = [
    Task(
        name=name,
        instruction=f"Give the {name}.",
        examples=tuple(Example(word, rule(word)) for word in ANIMALS),
        category="Words",
        split=_SPLITS.get(name, "train"),
    )
    for name, rule in RULES.items()
]
# The options of a training that is over at once.
SHORT = {"tasks": TASKS, "max_steps": 2, "validation_targets": 2, "pool": "integers"}
SHORT |= {"builtin_share": 0, "check": False}


def task_of(pairs, name="task", **fields):
    return Task(name=name, examples=tuple(Example(*pair) for pair in pairs), **fields)


def _episodes(seed):
    task = random.Random(seed).choice(TASKS)
    return nested_episodes(task, (1, 2, 3, 4), str(seed)).episodes


def texts(seed):
    """Prompts of 1 to 4 shots that extend each other, with their completions."""
    return [(COMPACT.prompt(e), COMPACT.completion(e.query.output)) for e in _episodes(seed)]


def targets(tokens, seeds):
    return [
        Target(tokens.prompt_ids(prompt), tokens.answer_ids(prompt, answer))
        for seed in seeds
        for prompt, answer in texts(seed)
    ]


_CORPUS = ["".join(texts(seed)[-1]) for seed in range(60)]


def _merges(trained, **options):
    trained.train_from_iterator(_CORPUS, vocab_size=400, show_progress=False, **options)
    model = json.loads(trained.to_str())["model"]
    return model["vocab"], [tuple(pair) for pair in model["merges"]]


def byte_level_tokenizer():
    vocab, merges = _merges(ByteLevelBPETokenizer(), special_tokens=["<|endoftext|>"])
    return tf.GPT2Tokenizer(vocab=vocab, merges=merges)


def sentencepiece_tokenizer():
    """Like Llama 2's: a BOS, bytes as a fallback, and merges that may cross spaces."""
    vocab, merges = _merges(SentencePieceBPETokenizer(), special_tokens=["<unk>", "<s>", "</s>"])
    merges = [pair for pair in merges if "\n" not in "".join(pair)]
    for piece in (*(f"<0x{byte:02X}>" for byte in range(256)), ":▁"):
        vocab[piece] = len(vocab)
    return tf.LlamaTokenizer(vocab=vocab, merges=merges, add_bos_token=True)


def t5_tokenizer():
    """Like T5's own, it lacks Japanese and `{`, and has `</s>` among its pieces."""
    words = sorted({f"▁{word}" for text in _CORPUS for word in text.split()})
    letters = "▁" + string.ascii_letters + string.digits + ".,:;'\"-/>[]()=@+$"
    vocab = [(piece, 0.0) for piece in ("<pad>", "</s>", "<unk>")]
    vocab += [(word, -2.0) for word in words] + [(letter, -5.0) for letter in letters]
    vocab += [(f"<extra_id_{number}>", 0.0) for number in range(99, -1, -1)]
    return tf.T5Tokenizer(vocab=vocab)


_DECODER = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "max_position_embeddings": 256,
    "initializer_range": 0.1,
}
_T5 = {
    "d_model": 32,
    "d_kv": 8,
    "d_ff": 64,
    "num_layers": 2,
    "num_heads": 4,
    "feed_forward_proj": "gated-gelu",
    "decoder_start_token_id": 0,
}
_GROUPED = _DECODER | {"num_key_value_heads": 2, "pad_token_id": None, "initializer_range": 0.2}
_WINDOWED = _GROUPED | {"sliding_window": 11}  # shorter than any prompt
_ALTERNATING = _WINDOWED | {"head_dim": 8, "layer_types": ["sliding_attention", "full_attention"]}
_GEMMA = _ALTERNATING | {"query_pre_attn_scalar": 4, "final_logit_softcapping": 10.0}
_GEMMA |= {"tie_word_embeddings": False}  # or, untrained, it would repeat the last token
_EXPERTS = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
_VISION = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1}
# No test needs these to stop or to be right, so their weights stay random.
_UNTRAINED = {
    "gemma2": _GEMMA | {"attn_logit_softcapping": 2.0},
    "gemma3_text": _GEMMA,
    "gemma3": {
        "text_config": _GEMMA,
        "vision_config": _VISION | {"num_attention_heads": 1, "image_size": 16, "patch_size": 8},
        "mm_tokens_per_image": 4,
        "tie_word_embeddings": False,
    },
    "mistral": _WINDOWED,
    "olmo2": _GROUPED,
    "phi3": _WINDOWED,
    "qwen3_moe": _WINDOWED | _EXPERTS | {"use_sliding_window": True},
    "smollm3": _ALTERNATING | {"use_sliding_window": True, "no_rope_layers": [1, 0]},
}
SHAPES = {
    "llama": _DECODER | {"num_key_value_heads": 2},
    "qwen2": _DECODER | {"num_key_value_heads": 2},
    "qwen3": _DECODER | {"num_key_value_heads": 2, "head_dim": 8},
    "gpt_neox": _DECODER,
    "gpt2": {"n_embd": 32, "n_layer": 2, "n_head": 4, "n_positions": 256, "initializer_range": 0.1},
    **_UNTRAINED,
    "t5": _T5,
    "mt5": _T5,
    # These two take the plain path.
    "opt": _DECODER | {"ffn_dim": 64, "word_embed_proj_dim": 32},
    "umt5": _T5,
}


CHAT_TEMPLATE = (
    "{{ bos_token }}{% for turn in messages %}{{ turn.role }}\n{{ turn.content }}{{ eos_token }}\n"
    "{% endfor %}{% if add_generation_prompt %}assistant\n{% endif %}"
)


def with_chat_template(model, folder):
    shutil.copytree(model, folder)
    (folder / "chat_template.jinja").write_text(CHAT_TEMPLATE)
    return folder


def build_model(kind, folder):
    """Save a model that has trained a little, so that it stops, and is right some of the time."""
    torch.manual_seed(0)
    causal = "t5" not in kind
    make = sentencepiece_tokenizer if kind == "llama" else byte_level_tokenizer
    tokenizer = make() if causal else t5_tokenizer()
    ids = {"eos_token_id": tokenizer.eos_token_id, "bos_token_id": tokenizer.bos_token_id}
    shape, words = SHAPES[kind], ids | {"vocab_size": len(tokenizer)}
    if "text_config" in shape:
        words = {"text_config": shape["text_config"] | words}
    config = tf.AutoConfig.for_model(kind, **copy.deepcopy(shape | words))
    auto = tf.AutoModelForCausalLM if causal else tf.AutoModelForSeq2SeqLM
    network = auto.from_config(config).eval()
    tokens = TextTokenizer(tokenizer, causal=causal)
    optimizer = torch.optim.Adam(network.parameters(), 4e-3)
    for step in range(0 if kind in _UNTRAINED else 120):
        batch = targets(tokens, range(6 * step, 6 * step + 6))[step % 4 :: 4]
        answer_losses(network, batch).mean().backward()
        optimizer.step()
        optimizer.zero_grad()
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def shared_model(kind, models):
    """The first process that needs a model builds it, and the others wait."""
    models.mkdir(parents=True, exist_ok=True)
    with FileLock(models / f"{kind}.lock"):
        if not (models / kind).exists():
            build_model(kind, models / f"{kind}.partial").rename(models / kind)
    return models / kind


def keep_softcap(network):
    """Older releases of transformers default to an attention that leaves Gemma 2's cap out."""
    if network.config.model_type == "gemma2" and network.config._attn_implementation == "sdpa":
        network.set_attn_implementation("eager")


def plain_generate(network, tokenizer, prompt, max_new_tokens):
    """The reference: transformers' greedy `generate`, on one prompt, with none of our code."""
    keep_softcap(network)
    inputs = tokenizer(prompt, return_tensors="pt")
    ids = network.generate(
        **inputs, max_new_tokens=max_new_tokens, do_sample=False, pad_token_id=0
    )[0].tolist()
    new = ids[1:] if network.config.is_encoder_decoder else ids[inputs["input_ids"].shape[1] :]
    if tokenizer.eos_token_id in new:
        new = new[: new.index(tokenizer.eos_token_id)]
    return tokenizer.decode(new, clean_up_tokenization_spaces=False).partition("\n")[0]


def plain_loss(network, target, smoothing=0.0):
    """The reference: one unpadded sequence, and the summed cross-entropy of its answer."""
    keep_softcap(network)
    answer = torch.tensor(target.answer)
    if network.config.is_encoder_decoder:
        logits = network(input_ids=torch.tensor([target.prompt]), labels=answer[None]).logits[0]
    else:
        logits = network(input_ids=torch.tensor([target.prompt + target.answer[:-1]])).logits[0]
        logits = logits[len(target.prompt) - 1 :]
    log_probabilities = logits.log_softmax(-1)
    right = log_probabilities.gather(1, answer[:, None]).sum()
    return -(1 - smoothing) * right - smoothing * log_probabilities.mean(-1).sum()


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


if __name__ == "__main__":
    with Pool() as pool:
        pool.starmap(shared_model, [(kind, Path(sys.argv[1])) for kind in SHAPES], chunksize=1)
