import hashlib
import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from styleicl import InputError, draw_episodes
from styleicl.episodes.episode import EpisodeGroup, plain_episode
from styleicl.episodes.sampling import nested_episodes
from styleicl.prompts.segmentation import words
from styleicl.prompts.tokenizer import TextTokenizer
from styleicl.styles.probes import find_probe
from styleicl.styles.recipes import RECIPES
from styleicl.styles.stream import EpisodeStream
from styleicl.styles.style import Styler
from styleicl.styles.symbols import Pool
from tests.toys import TASKS, byte_level_tokenizer, t5_tokenizer, task_of

TRAINING, TEST = Pool(for_test=False), Pool(for_test=True)
BYTES = TextTokenizer(byte_level_tokenizer(), causal=True)
seeds = st.integers(0, 10**6)


def styled(probe, outputs, seed=0, styler=Styler(TEST)):  # noqa: B008
    task = task_of((f"input {n}", output) for n, output in enumerate(outputs))
    group = EpisodeGroup(str(seed), [plain_episode(task, task.examples[:-1], task.examples[-1])])
    return styler.apply(find_probe(probe).style, group)[0]


def stream(recipe, seed=0, **options):
    return EpisodeStream(
        RECIPES[recipe], TASKS, Styler(TRAINING), shots=(2, 3, 4), seed=seed, **options
    )


@pytest.mark.parametrize(
    ("probe", "forms"),
    [
        ("original", {"New York"}),
        ("a", {"{s} New York", "New York {s}"}),
        ("b", {"{s} New York {s}"}),
        ("c", {"New {s} York {s}"}),
        ("d", {"{s} New {s} York"}),
        ("replaced", {"{s}"}),
        ("json", {'{{"answer": "New York"}}'}),
        ("upper", {"NEW YORK"}),
        ("quoted", {'"New York"'}),
        ("tag", {"<answer>New York</answer>"}),
        ("key-value", {"answer=New York"}),
    ],
)
@given(seed=seeds)
def test_a_probe_rewrites_every_output_alike(probe, forms, seed):
    episode = styled(probe, ["New York"] * 3, seed)
    (output,) = {example.output for example in (*episode.demonstrations, episode.query)}
    assert output in {form.format(s=episode.symbol) for form in forms}
    assert episode.reference.output == "New York"


@given(st.lists(st.sampled_from("xyz"), min_size=2, max_size=6), seeds)
def test_replaced_has_one_symbol_for_each_output(outputs, seed):
    episode = styled("replaced", outputs, seed)
    symbols = [example.output for example in (*episode.demonstrations, episode.query)]
    assert len(set(zip(outputs, symbols, strict=True))) == len(set(outputs)) == len(set(symbols))
    assert episode.answer_is_shown == (outputs[-1] in outputs[:-1])


def test_tokens_are_the_unit_of_c():
    episode = styled("c", ["cat", "1984"], styler=Styler(TEST, [BYTES], "token"))
    assert episode.query.output == "1 s 9 s 8 s 4 s".replace("s", episode.symbol)


@pytest.mark.parametrize("pieces", [["東", "京"], ["e\u0301", "👩‍👩‍👧"], ["か\u3099", "🇯🇵"]])
def test_pieces_never_break_a_grapheme(pieces):
    assert BYTES.pieces("".join(pieces)) == pieces


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=20))
def test_pieces_lose_only_white_space(text):
    assert "".join("".join(BYTES.pieces(text)).split()) == "".join(text.split())


def test_the_english_pools_have_the_papers_sizes_and_share_no_word():
    training, test = set(TRAINING.words("en")), set(TEST.words("en"))
    assert (len(training), len(test), training & test) == (105_136, 80_000, set())
    assert "table" in training | test
    assert not {"shit", "nazis"} & (training | test)


def test_the_japanese_pools_keep_the_proportion():
    training, test = set(TRAINING.words("ja")), set(TEST.words("ja"))
    assert len(training) / len(test) == pytest.approx(105_136 / 80_000, rel=1e-3)
    assert len(test) > 60_000 and not training & test


def test_integers_and_words_are_equally_likely_and_digits_tell_the_pools_apart():
    rng = random.Random(0)
    for pool, digits in ((TRAINING, {1, 2, 3, 4}), (TEST, {5})):
        integers = [s for _ in range(2000) if (s := pool.draw(rng, "en")).isdigit()]
        assert {len(symbol) for symbol in integers} == digits
        assert 900 < len(integers) < 1100


@pytest.mark.parametrize("recipe", ["style-unified", "symbol-tuning", "example-driven"])
def test_no_training_episode_has_a_test_symbol(recipe):
    test_words = set(TEST.words("en"))
    rows = [row for row in draw_episodes(recipe=recipe, limit=3000) if row["symbol"]]
    symbols = {row["symbol"] for row in rows}
    if recipe == "symbol-tuning":
        symbols |= {shown["output"] for row in rows for shown in row["demonstrations"]}
    assert len(symbols) > 1000
    assert not [s for s in symbols if s in test_words or (s.isdigit() and len(s) > 4)]


def test_a_symbol_is_not_in_the_episode_and_the_tokenizer_can_write_it(tmp_path):
    usable = ["zq", "qz", "zz", "qq", "jq"]
    (words := tmp_path / "words.txt").write_text(
        "\n".join([*usable, "give", "the", "opy", *"東西南北{"])
    )
    pool = Pool(for_test=False, kind="words", word_list=words)
    styler = Styler(pool, [TextTokenizer(t5_tokenizer(), causal=False)])
    groups = [nested_episodes(TASKS[0], [2], str(seed)) for seed in range(40)]
    drawn = {styler.apply(find_probe("a").style, group)[0].symbol for group in groups}
    assert drawn == set(pool.words("en")) & set(usable) != set(pool.words("en"))


def test_drawing_gives_up_with_a_message(tmp_path):
    (words := tmp_path / "words.txt").write_text("input\nput\n")
    with pytest.raises(InputError, match="--word-list"):
        styled("a", ["x", "y"], styler=Styler(Pool(for_test=True, kind="words", word_list=words)))


@given(seeds, st.integers(0, 10**4), st.booleans())
def test_recipes_differ_in_style_alone(seed, index, nested):
    plain = stream("metaicl", seed, nested=nested)[index]
    mixed = stream("style-unified", seed, nested=nested)[index]
    assert mixed.reference == plain.query
    assert [d.input for d in mixed.demonstrations] == [d.input for d in plain.demonstrations]
    assert mixed == stream("style-unified", seed, nested=nested)[index]


@pytest.mark.parametrize(
    ("recipe", "released"),
    [
        ("metaicl", "2cace061ed5d08da"),
        ("style-unified", "4cc7a219d06f21a5"),
        ("symbol-tuning", "2a5dc0509488d32a"),
    ],
)
def test_a_recipe_draws_what_it_drew_when_released_so_old_runs_go_on(recipe, released):
    rows = list(draw_episodes(TASKS, recipe=recipe, limit=200))
    assert hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16] == released


def test_style_unified_is_half_plain_and_uses_both_sides():
    episodes = stream("style-unified")
    sides = Counter(tuple(map(bool, episodes[index].frame)) for index in range(2000))
    assert 900 < sides[False, False] < 1100
    assert 420 < sides[True, False] < 580 and 420 < sides[False, True] < 580


def test_symbol_tuning_takes_label_tasks_drops_the_instruction_and_shows_the_symbol():
    episodes = [stream("symbol-tuning", nested=True)[index] for index in range(60)]
    assert {episode.task.name for episode in episodes} == {"early", "vowel"}
    assert all(episode.answer_is_shown and not episode.instruction for episode in episodes)
    with pytest.raises(InputError, match="outputs mostly repeat"):
        draw_episodes(TASKS[0], recipe="symbol-tuning")


def test_japanese_words_come_from_an_analyser():
    task = task_of([("a", "東京都に行く"), ("b", "新しい 電話👩‍👩‍👧")], language="ja")
    group = EpisodeGroup("0", [plain_episode(task, task.examples[:1], task.examples[1])])
    (episode,) = Styler(TEST).apply(find_probe("c").style, group)
    assert episode.demonstrations[0].output.split()[::2] == ["東京", "都", "に", "行く"]
    assert episode.query.output.split()[::2] == ["新しい", "電話", "👩‍👩‍👧"]


@given(st.text())
def test_japanese_words_lose_only_white_space(text):
    assert "".join(words(text, "ja")) == "".join(text.split())
