"""Fitting prompts to a server's context, whose size shows only when a prompt exceeds it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from styleicl.console import count, first_few, log
from styleicl.errors import InputError
from styleicl.evaluation.requests import Instance
from styleicl.models.interface import SHORTENED, TOO_LONG, Answer, Request
from styleicl.settings.commands import EvalSettings

Answers = dict[Request, Answer]


def answered_within_context(
    instances: Sequence[Instance],
    ask: Callable[[Iterable[Request]], Answers],
    settings: EvalSettings,
) -> tuple[list[Instance], Answers]:
    """The instances as they were answered: with fewer demonstrations, or left out, if need be."""
    answers = ask(request for each in instances for request in each.requests)

    def too_long(each: Instance) -> bool:
        return each.request in answers and TOO_LONG in answers[each.request].notes

    def shorter(each: Instance) -> Instance:
        shown = each.episode.demonstrations
        kept = len(shown) * 3 // 4
        nearest_last = settings.select == "nearest"
        fewer = shown[len(shown) - kept :] if nearest_last else shown[:kept]
        episode = replace(each.episode, demonstrations=fewer)
        prompt = each.prompt_of(episode)
        return replace(each, episode=episode, request=replace(each.request, prompt=prompt))

    fitted = dict(enumerate(instances))
    while again := {
        index: shorter(each)
        for index, each in fitted.items()
        if too_long(each) and each.episode.demonstrations
    }:
        fitted |= again
        for request, answer in ask(each.request for each in again.values()).items():
            answers[request] = replace(answer, notes=[*answer.notes, SHORTENED])

    kept = [each for each in fitted.values() if not too_long(each)]
    episodes = (each.episode for each in fitted.values() if too_long(each))
    left_out = {f"{each.query.input[:30]!r} in {each.task.name}": 0 for each in episodes}
    if not kept:
        raise InputError(f"No query fits the server's context: {first_few(left_out)}.")
    if left_out:
        rows = count(len(left_out), "row")
        log.warning("Leaving out %s too long for the server: %s.", rows, first_few(left_out))
    return kept, answers
