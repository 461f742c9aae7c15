from .shapes import Document


class TurnkeeperError(Exception):
    """Whatever this package raises of its own."""


class Refused(TurnkeeperError):
    """The server or the engine turned a request down. `problem` is the whole problem document."""

    def __init__(self, problem: Document) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code: str = problem["code"]
        self.detail: str = problem["detail"]
        self.status: int | None = problem.get("status")
        self.rule: str | None = problem.get("rule")

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}" + (f" ({self.rule})" if self.rule else "")


class ConnectionLost(TurnkeeperError):
    """No whole answer came, so the request may or may not have taken effect."""


class EngineUnavailable(TurnkeeperError):
    """`turnkeeper engine` could not be started, or has ended."""
