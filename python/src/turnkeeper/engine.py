"""The rules in a process of their own, spoken to in JSON-RPC."""

import contextlib
import json
import os
import subprocess
import sys
import threading
import weakref
from collections import deque
from collections.abc import Iterable, Sequence
from typing import IO, Any, ClassVar, Literal, Self

from .command import find_command
from .errors import EngineUnavailable, Refused
from .shapes import Document, to_json

encode = json.JSONEncoder(separators=(",", ":"), default=to_json, allow_nan=False).encode
TOO_LONG = b'{"jsonrpc":"2.0","id":null,"error":{"code":-32600,'


def pass_on(stderr: IO[bytes], last_lines: deque[str]) -> None:
    with stderr:
        for line in stderr:
            last_lines.append(line.decode(errors="replace"))
            print(last_lines[-1], end="", file=sys.stderr)


def stop(process: subprocess.Popen[bytes], parent: int) -> None:
    if os.getpid() != parent:
        return
    for pipe in (process.stdin, process.stdout):
        with contextlib.suppress(OSError):
            if pipe:
                pipe.close()
    try:
        process.wait(2)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Engine:
    """A running `turnkeeper engine`. Threads may share one, and take turns at it.

    Whatever needs an engine and is given none uses `Engine.shared()`, so make your own only to load
    `rulesets` (plug-ins, as `--rulesets` takes them), or to use another core.
    """

    _shared: ClassVar[dict[int, "Engine"]] = {}
    _starting: ClassVar[dict[int, threading.Lock]] = {}

    def __init__(
        self, *, rulesets: Iterable[str | os.PathLike[str]] = (), command: Sequence[str] | None = None
    ) -> None:
        plugins = [rulesets] if isinstance(rulesets, str | os.PathLike) else rulesets
        words = [*(command or find_command()), "engine"]
        words += [word for plugin in plugins for word in ("--rulesets", os.fspath(plugin))]
        pipe = subprocess.PIPE
        try:
            # In a session of its own, Ctrl-C in a notebook stops the cell and keeps the states.
            process = subprocess.Popen(
                words, bufsize=2**16, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise EngineUnavailable(f"`{' '.join(words)}` could not be started: {error}") from error
        assert process.stdin
        assert process.stdout
        self.pid = process.pid
        self._input, self._output, self._parent = process.stdin, process.stdout, os.getpid()
        self._stop = weakref.finalize(self, stop, process, self._parent)
        self._last_lines: deque[str] = deque(maxlen=20)
        self._listener = threading.Thread(
            target=pass_on, args=(process.stderr, self._last_lines), daemon=True
        )
        self._listener.start()
        self._lock = threading.Lock()
        self._calls = 0
        self._dropped: deque[Document] = deque()
        self.scenarios: list[str] = self.call("scenarios")
        """The ids of the scenarios that come with its rulesets."""

    @classmethod
    def shared(cls) -> "Engine":
        """This process's engine, started on first use. It loads what TURNKEEPER_RULESETS names."""
        pid = os.getpid()
        with cls._starting.setdefault(pid, threading.Lock()):
            if pid not in cls._shared or not cls._shared[pid]._stop.alive:
                cls._shared[pid] = cls()
            return cls._shared[pid]

    def call(self, method: str, /, **params: object) -> Any:
        """Calls any method of docs/engine.md, and gives its JSON."""
        if os.getpid() != self._parent:
            raise EngineUnavailable(
                "This engine is another process's. Make states and environments after a fork."
            )
        with self._lock:
            self._calls += 1
            request = encode({"jsonrpc": "2.0", "id": self._calls, "method": method, "params": params})
            dropped = [self._dropped.popleft() for _ in range(len(self._dropped))]
            frees = [encode({"jsonrpc": "2.0", "method": "free", "params": each}) for each in dropped]
            answer = self._exchange("\n".join(["", *frees, request, ""]))
        if error := answer.get("error"):
            raise Refused(error.get("data") or {"code": "ENGINE_ERROR", "detail": error["message"]})
        return answer["result"]

    def free_with(self, owner: object, kind: Literal["states", "encodings"], handles: list[int]) -> None:
        """Frees handles once their owner is collected. That may be in mid-call, so the next call does it."""
        weakref.finalize(owner, self._dropped.append, {kind: handles})

    def close(self) -> None:
        self._stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, lines: str) -> Document:
        # An interrupted call leaves its answer, or part of it, ahead of this one's.
        ours = b'{"jsonrpc":"2.0","id":%d,' % self._calls
        with contextlib.suppress(OSError, ValueError):
            self._input.write(lines.encode())
            self._input.flush()
            while line := self._output.readline():
                if line.startswith((ours, TOO_LONG)):
                    answer: Document = json.loads(line)
                    return answer
        self._stop()
        self._listener.join(1)
        raise EngineUnavailable(f"The engine has ended. {''.join(self._last_lines)}".strip())
