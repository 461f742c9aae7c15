"""Write and train bots for Turnkeeper, a referee for tabletop skirmish games.

The environments are in `turnkeeper.gym` (Gymnasium) and `turnkeeper.aec` (PettingZoo).
"""

from .batch import Batch, Step
from .client import Client
from .encoding import Encoding, Observations
from .engine import Engine
from .errors import ConnectionLost, EngineUnavailable, Refused, TurnkeeperError
from .records import Decision, Example, decisions, examples, read_records
from .shapes import Action, Bot, Game, Odds, Option, Result, View
from .state import GameState
from .stdio import play_stdio

__all__ = [
    "Action",
    "Batch",
    "Bot",
    "Client",
    "ConnectionLost",
    "Decision",
    "Encoding",
    "Engine",
    "EngineUnavailable",
    "Example",
    "Game",
    "GameState",
    "Observations",
    "Odds",
    "Option",
    "Refused",
    "Result",
    "Step",
    "TurnkeeperError",
    "View",
    "decisions",
    "examples",
    "play_stdio",
    "read_records",
]
