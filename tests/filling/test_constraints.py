import pytest

from styleicl import Example
from styleicl.episodes.neighbours import Neighbours
from styleicl.filling.check import Check
from styleicl.filling.predictors.model.constraints import find_affixes, find_labels, outputs_repeat
from styleicl.filling.selection import varied_first


def examples(outputs, inputs=None):
    return [Example(i, o) for i, o in zip(inputs or "ABCDEFGHIJ", outputs, strict=False)]


@pytest.mark.parametrize(
    ("outputs", "frame"),
    [
        (["[geo] France;", "[geo] Finland;"], "[geo] …;"),
        (['{"city": "Paris"}', '{"city": "Lima"}'], '{"city": "…"}'),
        (["INV001", "INV002"], "INV…"),
        (["「東京」です", "「京都」です"], "「…」です"),
        (["1914", "1939", "1969", "1989"], "…"),
        (["Paris", "Parma"], "…"),
        (["(555) 0123", "(212) 0199"], "…"),
        (["same;", "same;"], "…"),
        (["a b", "a b b"], "a …"),
    ],
)
def test_frames(outputs, frame):
    assert find_affixes(examples(outputs)).around("…") == frame


def test_a_frame_copied_from_the_inputs_is_not_forced_on_other_rows():
    frame = find_affixes(examples(["2024-03-05", "2024-11-30"], ["5 Mar 24", "30 Nov 2024"]))
    assert frame.before == "2024-"
    assert frame.suits("1 May 24") and not frame.suits("1 May 2025")
    assert not frame.suits("24 March 2023")


@pytest.mark.parametrize(
    ("outputs", "written", "result"),
    [
        (["09:15:00", "11:30:00"], "12:00", "12:00:00"),
        (["09:15:00", "11:30:00"], "12:10:00", "12:10:00"),
        (["$4", "$70"], "$5", "$5"),
        (["[a] New York;", "[a] Lima;"], "[a] Oslo;", "[a] Oslo;"),
    ],
)
def test_the_frame_stands_once_around_what_the_model_wrote(outputs, written, result):
    frame = find_affixes(examples(outputs))
    assert frame.around(frame.without_repeat(written)) == result


@pytest.mark.parametrize(
    ("outputs", "labels"),
    [("xyxyxy", ("x", "y")), ("xyxy", ()), ("xyxyxyzw", ()), ("xxxxxx", ())],
)
def test_labels_are_inferred_only_from_enough_repeats(outputs, labels):
    assert find_labels(examples(outputs)) == labels


def test_extracted_words_are_no_labels():
    assert find_labels(examples("xyxyxy", ["a x", "a y", "b x", "b y", "c x", "c y"])) == ()


@pytest.mark.parametrize(
    ("inputs", "query"),
    [
        (["my card was declined", "the parcel is late"], "Late parcel!"),
        (["カードが使えません", "荷物がまだ届きません"], "荷物はいつ届きますか"),
    ],
)
def test_the_nearest_example_shares_words(inputs, query):
    neighbours = Neighbours(examples("xy", inputs))
    assert [example.output for example in neighbours.nearest(query, 2)] == ["y", "x"]
    assert [example.output for example in neighbours.nearest(inputs[1], 2)] == ["x"]


def test_a_varied_set_starts_with_every_label():
    assert {example.output for example in varied_first(examples("xxxxxxyyzz"))[:3]} == set("xyz")


@pytest.mark.parametrize(
    ("right", "by_copying", "good"), [(9, 2, True), (5, 2, False), (8, 10, False)]
)
def test_a_check_says_when_the_model_is_not_good_enough(right, by_copying, good):
    check = Check(asked=10, right=right, right_by_copying=by_copying, method="plain prompting")
    assert ("not good enough" not in str(check)) == good == check.good_enough


def test_the_interval_is_wilsons():
    check = Check(asked=4, right=4, right_by_copying=0, method="")
    assert check.interval == pytest.approx((51.0, 100), abs=0.1)


@pytest.mark.parametrize(
    ("outputs", "labels"), [("aabbcc", True), ("aaabbc", True), ("aaaabc", False)]
)
def test_one_repeated_output_among_single_ones_makes_no_labels(outputs, labels):
    assert outputs_repeat(examples(outputs)) == labels
