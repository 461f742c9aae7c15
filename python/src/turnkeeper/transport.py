"""Sends requests, and sends them again where that is safe."""

import json
import logging
import random
import time
import uuid
from collections.abc import Iterator, Mapping
from typing import Any, Literal

import httpx

from .errors import ConnectionLost, Refused
from .shapes import Document, to_json

Repeat = Literal["HARMLESS", "KEYED", "TWICE"]
"""A repeat does nothing more, does nothing more given an idempotency key, or takes effect again."""

PASSING = (429, 502, 503, 504)
LOOPBACK = ("127.0.0.1", "::1", "localhost")

log = logging.getLogger("turnkeeper")


class Patience:
    """The waits between the tries of one request."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._failures, self._since = seconds, 0, 0.0

    def wait_or_raise(self, error: Refused | ConnectionLost) -> None:
        asked = 0.0
        if isinstance(error, Refused):
            if error.status not in PASSING:
                raise error
            asked = error.problem.get("retryAfter", 0)
        if self._failures == 0:
            self._since = time.monotonic()
        delay = max(asked, min(5, 0.1 * 2 ** min(self._failures, 6)) * random.uniform(0.5, 1))
        if time.monotonic() + delay > self._since + self._seconds:
            raise error
        self._failures += 1
        log.info("Trying again in %.1f s. %s", delay, error)
        time.sleep(delay)


def refusal_of(response: httpx.Response) -> Refused:
    try:
        body = response.json()
    except ValueError:
        body = None
    if not (isinstance(body, dict) and "code" in body and "detail" in body):
        detail = f"The answer from {response.url} ({response.status_code}) is not the API's."
        body = {"code": "UNEXPECTED_ANSWER", "detail": detail}
    if (seconds := response.headers.get("retry-after", "")).isdecimal():
        body["retryAfter"] = int(seconds)
    return Refused({**body, "status": response.status_code})


def had_no_effect(error: Refused | ConnectionLost) -> bool:
    if isinstance(error, Refused):
        return error.status == 429
    return isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)


def query_of(query: Mapping[str, object]) -> dict[str, str]:
    def spell(value: object) -> str:
        if isinstance(value, list | tuple):
            return ",".join(value)
        return str(value).lower() if isinstance(value, bool) else str(value)

    return {name: spell(value) for name, value in camel_case(query).items()}


def camel_case(fields: Mapping[str, object]) -> Document:
    """Keyword arguments as the API names them, without those that are None."""

    def name_of(keyword: str) -> str:
        first, *rest = keyword.split("_")
        return first + "".join(word.capitalize() for word in rest)

    return {name_of(keyword): value for keyword, value in fields.items() if value is not None}


class Transport:
    def __init__(
        self, http: httpx.Client | None, url: str, token: str | None, retry_for: float, timeout: float
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"The url must begin with http:// or https://, and {url!r} does not.")
        if token and not (token.isascii() and token.isprintable()):
            raise ValueError("The token holds characters that no token has.")
        self.url, self.retry_for, self.timeout = url.rstrip("/"), retry_for, timeout
        # A proxy that the environment names could not reach this machine's server.
        self.http = http or httpx.Client(trust_env=httpx.URL(url).host not in LOOPBACK)
        self._headers = {"authorization": f"Bearer {token}"} if token else {}

    def send(self, method: str, path: str, body: object, repeat: Repeat, query: Mapping[str, object]) -> Any:
        """The answer's JSON, or its text if it is none."""
        params = query_of(query)
        headers = {"content-type": "application/json"} if body is not None else {}
        if repeat == "KEYED":
            headers["idempotency-key"] = params.pop("idempotencyKey", str(uuid.uuid4()))
        request = self.http.build_request(
            method,
            self.url + path,
            params=params or None,
            content=None if body is None else json.dumps(body, default=to_json, allow_nan=False),
            headers=self._headers | headers,
            timeout=self.timeout + float(params.get("wait", 0)),
        )
        patience = Patience(self.retry_for)
        while True:
            try:
                response = self._open(request, stream=False)
                if response.headers.get("content-type", "").startswith("image/svg"):
                    return response.text
                if "json" not in response.headers.get("content-type", ""):
                    raise refusal_of(response)
                return response.json()
            except (Refused, ConnectionLost) as error:
                if repeat == "TWICE" and not had_no_effect(error):
                    raise
                patience.wait_or_raise(error)

    def lines(self, path: str, query: Mapping[str, object]) -> Iterator[Document]:
        """One try at an answer of a JSON document a line. A line that is cut short is never given."""
        request = self.http.build_request(
            "GET", self.url + path, params=query_of(query), headers=self._headers, timeout=self.timeout
        )
        response = self._open(request, stream=True)
        try:
            pending = bytearray()
            # Not `iter_lines`, which also splits at the Unicode separators that JSON may hold.
            for chunk in response.iter_bytes():
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    yield json.loads(pending + end)
                    pending.clear()
                pending += rest
            if pending:
                raise httpx.ReadError("the answer ends within a line")
        except httpx.TransportError as error:
            raise self._lost(error) from error
        finally:
            response.close()

    def _open(self, request: httpx.Request, *, stream: bool) -> httpx.Response:
        try:
            response = self.http.send(request, stream=stream)
            if response.is_success:
                return response
            response.read()
        except httpx.TransportError as error:
            raise self._lost(error) from error
        raise refusal_of(response)

    def _lost(self, error: httpx.TransportError) -> ConnectionLost:
        return ConnectionLost(f"No answer from {self.url}: {error or type(error).__name__}")
