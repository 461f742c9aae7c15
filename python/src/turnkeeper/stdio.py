"""A bot as a program, for `exec:` in `turnkeeper arena` and `turnkeeper connect`."""

import contextlib
import json
import sys

from .shapes import Bot, action_of, to_json


def play_stdio(bot: Bot) -> None:
    """Answers each turn on standard input, until it ends. What the bot prints goes to standard error."""
    answers = sys.stdout
    print(json.dumps({"ready": True}), file=answers, flush=True)
    with contextlib.redirect_stdout(sys.stderr):
        # Bytes, since the lines are UTF-8 whatever the locale is.
        for turn in map(json.loads, sys.stdin.buffer):
            action = action_of(bot(turn["game"], turn["legalActions"]["options"]))
            print(json.dumps({"action": action}, default=to_json), file=answers, flush=True)
