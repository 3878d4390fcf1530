import string
from collections import Counter
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from styleicl.episodes.episode import earlier_episodes, plain_episode
from styleicl.episodes.sampling import (
    episode_showing_its_answer,
    evaluation_episodes,
    nested_episodes,
    task_at,
)
from styleicl.styles.probes import PROBES, probe_episodes
from styleicl.styles.style import Styler
from styleicl.tasks.sources import load_tasks
from tests.toys import TASKS, task_of

seeds = st.integers(0, 10**6)


def numbers(size, labels=10**6):
    return task_of((str(n), f"label {n % labels}") for n in range(size))


def flat(groups):
    return [episode for group in groups for episode in group.episodes]


@given(st.integers(5, 40), st.integers(1, 50), seeds)
def test_each_query_is_asked_once_and_is_never_its_own_demonstration(size, queries, seed):
    episodes = flat(evaluation_episodes(numbers(size), [4], queries, seed, most_shots=4))
    assert len({episode.query for episode in episodes}) == len(episodes) == min(size, queries)
    for episode in episodes:
        assert len({*episode.demonstrations, episode.query}) == 5


@given(st.integers(5, 40), seeds)
def test_fewer_shots_show_the_start_of_the_same_demonstrations(size, seed):
    four = flat(evaluation_episodes(numbers(size), [4], 10, seed, most_shots=4))
    shown = {episode.query: episode.demonstrations for episode in four}
    for episode in flat(evaluation_episodes(numbers(size), [0, 1, 3], 10, seed, most_shots=4)):
        assert episode.demonstrations == shown[episode.query][: len(episode.demonstrations)]


@given(st.integers(5, 30), st.integers(1, 12), seeds)
def test_more_queries_leave_the_earlier_ones_their_prompts(size, queries, seed):
    task = task_of((f"{letter} {n}", "x") for n, letter in enumerate("abcdefghij" * 3) if n < size)
    styler = Styler(SimpleNamespace(draw=lambda rng, _: rng.choice(string.ascii_lowercase)))
    sampling = {"shots": [4], "most_shots": 4, "seed": seed}
    fewer, more = (
        list(probe_episodes(PROBES["both-sides"], [task], styler, queries=number, **sampling))
        for number in (queries, queries + 2)
    )
    assert more[: len(fewer)] == fewer


def test_ten_examples_need_two_prefixes():
    groups = evaluation_episodes(numbers(10), [4], 10, 0, most_shots=4)
    assert [len({e.demonstrations for e in group.episodes}) for group in groups] == [1, 1]


@given(seeds)
def test_nested_episodes_extend_each_other(seed):
    two, three, four = nested_episodes(numbers(10), (2, 3, 4), str(seed)).episodes
    assert three.demonstrations == (*two.demonstrations, two.query)
    assert four.demonstrations == (*three.demonstrations, three.query)
    assert four.query not in four.demonstrations


@given(st.integers(5, 12), st.integers(2, 4), seeds)
def test_further_queries_share_the_demonstrations_and_are_not_among_them(size, queries, seed):
    alone = nested_episodes(numbers(size), (2, 3, 4), str(seed)).episodes
    shared = nested_episodes(numbers(size), (2, 3, 4), str(seed), queries).episodes
    assert list(shared[::queries]) == list(alone)
    for place, episode in enumerate(shared):
        assert episode.demonstrations == alone[place // queries].demonstrations
        assert episode.query not in episode.demonstrations
    assert len({episode.query for episode in shared}) == min(3 * queries, size - 2)


@given(seeds)
def test_an_epoch_visits_every_task_once(seed):
    visits = Counter(task_at(TASKS, seed, index).name for index in range(2 * len(TASKS)))
    assert visits == {task.name: 2 for task in TASKS}


@given(st.integers(2, 5), st.integers(2, 4), seeds)
def test_a_label_episode_shows_its_answer_and_another(labels, shots, seed):
    (episode,) = episode_showing_its_answer(numbers(10, labels), shots, str(seed)).episodes
    assert episode.answer_is_shown
    assert len({*episode.demonstrations, episode.query}) == shots + 1
    assert len({shown.output for shown in episode.demonstrations}) > 1


def test_a_repeated_input_in_a_task_from_python_cannot_demonstrate_itself():
    (task,) = load_tasks(task_of([("a", "1"), ("b", "2"), ("a", "3"), ("a ", "1")]))
    assert [(e.input, e.answers) for e in task.examples] == [("a", ("1", "3")), ("b", ("2",))]


def test_the_word_for_nothing_carries_loss_only_once_it_has_been_shown():
    pairs = [("red cup", "red"), ("cup", "N/A"), ("blue hat", "blue"), ("hat", "N/A"), ("a", "b")]
    task = task_of(pairs)
    episode = plain_episode(task, task.examples[:-1], task.examples[-1])
    assert [each.query.input for each in earlier_episodes(episode)] == ["blue hat", "hat"]
