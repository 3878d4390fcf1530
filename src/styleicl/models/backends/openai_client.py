"""Getting answers from an OpenAI-compatible server, in the dialect that it turns out to speak."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any

from httpx2 import HTTPError
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from styleicl.errors import InputError
from styleicl.models.backends import connection, ollama
from styleicl.models.backends.connection import Complaint, Connection
from styleicl.models.backends.dialect import PENALTIES, Dialect
from styleicl.models.backends.replies import (
    BrokenReply,
    EmptyAnswer,
    Refused,
    Reply,
    TooLong,
    read_reply,
)
from styleicl.models.backends.truncation import TruncationCheck
from styleicl.models.interface import SHORTENED, Answer, Request, Unfinished
from styleicl.settings.groups import ServerSettings

# A request's limit counts bytes, and a server refuses a limit that its context could not hold.
FIRST_LIMIT = 256
_PATHS = {"completions": "completions", "chat": "chat/completions"}
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
_EMPTY = "The reply was empty each time that it was asked for, and counts as a miss."
_NO_ANSWER = "No answer followed the thought. It may need more --thinking-tokens."
_WRAPPED = (
    "it is Ollama, which wraps a completion's prompt in the chat template, and its /api/generate "
    "is out of reach. Use --api chat"
)


class Unusable(Exception):
    """The server cannot answer the prompts as they are meant."""


class ServerModel:
    def __init__(self, name: str, settings: ServerSettings, *, logprobs: bool = False) -> None:
        self._name = name
        self._settings = settings
        self._server = Connection(settings)
        unknown = frozenset(PENALTIES if self._server.is_openai else ())
        self._dialect = Dialect(settings, unknown if logprobs else unknown | {"logprobs"})
        self._truncation = TruncationCheck(self._count_prompt)
        self._untagged: bool | None = None
        self._lock = threading.Lock()

    def generate(self, requests: Sequence[Request]) -> list[Answer]:
        answers: dict[Request, Answer] = {}
        errors: list[Exception] = []
        giving_up = threading.Event()

        def ask(request: Request) -> None:
            if not giving_up.is_set():
                try:
                    answers[request] = self._ask_patiently(request)
                except (HTTPError, Complaint, BrokenReply, Unusable) as error:
                    errors.append(error)
                    giving_up.set()

        with ThreadPoolExecutor(self._settings.concurrency) as pool:
            try:
                list(pool.map(ask, requests))
            finally:
                giving_up.set()  # after Ctrl-C, start no more
        if errors:
            raise Unfinished(self._explained(errors[0]), answers)
        return [answers[request] for request in requests]

    def score(self, completions: Sequence[tuple[str, str]]) -> list[float]:
        raise InputError("A server gives no likelihoods of given answers. Use --scoring generate.")

    def batching_key(self, request: Request) -> Any:
        return request.prompt  # servers cache shared prefixes too

    def _ask_patiently(self, request: Request) -> Answer:
        retrying = Retrying(
            retry=retry_if_exception_type(BrokenReply),
            stop=stop_after_attempt(1 + min(2, self._settings.retries)),
            wait=wait_exponential(connection.FIRST_WAIT),
            reraise=True,
        )
        try:
            return retrying(self._ask, request)
        except EmptyAnswer:
            return Answer("", stopped=True, log_probability=0.0, notes=(_EMPTY,))
        except Refused:
            return Refused.answer
        except TooLong:
            shorter = request.shorter and request.shorter()
            if not shorter or (answer := self._ask_patiently(shorter)) is TooLong.answer:
                return TooLong.answer
            return replace(answer, notes=[*dict.fromkeys([*answer.notes, SHORTENED])])

    def _ask(self, request: Request) -> Answer:
        """Ask in the present dialect, and again in the next for as long as that could help."""
        while True:
            dialect = self._dialect
            try:
                reply = self._whole_reply(dialect, request)
            except Complaint as complaint:
                following = self._after_complaint(dialect, request, complaint)
            else:
                if reply.from_ollama and dialect.ollama is None:
                    following = replace(dialect, ollama="native")
                elif not (reply.lost_to_thinking or self._thinks_untagged(dialect, request, reply)):
                    return replace(reply.answer(), notes=dialect.notes)
                elif remedied := dialect.against_thinking():
                    following = remedied
                else:
                    return Answer("", not reply.at_limit, 0.0, [*dialect.notes, _NO_ANSWER])
            with self._lock:
                if self._dialect is dialect:  # or another request has moved on already
                    self._dialect = following

    def _after_complaint(self, dialect: Dialect, request: Request, complaint: Complaint) -> Dialect:
        if complaint.code in _FILTERED:
            raise Refused from complaint
        if complaint.is_overflow:
            if len(request.prompt.encode()) < dialect.room:  # no fault of this row
                raise complaint
            raise TooLong from complaint
        if dialect.ollama == "native" and complaint.status in (401, 403, 404, 405, 501):
            if self._settings.api != "chat":
                raise Unusable(_WRAPPED) from complaint
            return replace(dialect, ollama="compatible")
        if not (following := dialect.after_complaint(complaint)):
            raise complaint
        return following

    def _whole_reply(self, dialect: Dialect, request: Request) -> Reply:
        """To the whole prompt, with a limit that grows until the answer ends."""
        limit = min(FIRST_LIMIT, request.max_new_tokens)
        while True:
            asked = replace(request, max_new_tokens=limit)
            reply = self._reply(dialect, asked)
            if reply.from_ollama and dialect.ollama is None:
                return reply
            if reply.filled_the_context:
                raise TooLong
            if reply.ended or limit == request.max_new_tokens:
                break
            limit = min(2 * limit, request.max_new_tokens)
        probe = dialect.body(self._name, replace(request, max_new_tokens=1), room=False)
        if not self._server.is_openai and self._truncation.was_cut(probe, reply.prompt_tokens):
            raise TooLong
        return reply

    def _thinks_untagged(self, dialect: Dialect, request: Request, reply: Reply) -> bool:
        """A thought that the template opens shows only by its end, so one reply is let run on."""
        if self._settings.api != "chat" or not self._settings.thinking_tokens:
            return False
        with self._lock:
            if self._untagged is None:
                self._untagged = False
                if reply.at_limit and not dialect.remedies_tried:
                    with suppress(HTTPError, Complaint, BrokenReply):
                        longer = self._reply(dialect.with_room(), request, retry=False)
                        self._untagged = longer.thought
            elif not (reply.at_limit or reply.thought):
                self._untagged = False  # a switch has worked
            outdated = self._dialect is not dialect
            return (self._untagged or outdated) and reply.at_limit and not reply.thought

    def _reply(self, dialect: Dialect, request: Request, *, retry: bool = True) -> Reply:
        try:
            document = self._post(dialect, dialect.body(self._name, request), retry=retry)
            return read_reply(document, request, dialect.room)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise BrokenReply("its reply was empty, cut off or not in OpenAI's form") from error

    def _count_prompt(self, body: dict[str, Any]) -> int | None:
        with suppress(Complaint, LookupError, TypeError, ValueError):
            return int(self._post(self._dialect, body)["usage"]["prompt_tokens"])
        return None

    def _post(self, dialect: Dialect, body: dict[str, Any], *, retry: bool = True) -> Any:
        if dialect.ollama != "native":
            return self._server.post(_PATHS[self._settings.api], body, retry=retry)
        path, native = ollama.PATHS[self._settings.api], ollama.native_body(body)
        return ollama.compatible_reply(self._server.post(path, native, retry=retry))

    def _explained(self, error: Exception) -> str:
        cause = self._server.cause_of(error)
        if isinstance(error, Complaint) and error.is_overflow:
            cause += ". Lower --thinking-tokens"
        return (
            f"The server at {self._settings.base_url} failed for {self._name}: {cause}. Nothing "
            "was scored. Answers so far are kept, and the same command resumes from there."
        )
