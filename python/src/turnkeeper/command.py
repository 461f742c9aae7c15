"""Finds the `turnkeeper` command."""

import os
import shlex
import shutil
from pathlib import Path

from .errors import EngineUnavailable

INSTALLED = Path("node_modules/turnkeeper/dist/src/cli/main.js")
BUILT = Path("dist/src/cli/main.js")

NO_NODE = (
    "The engine runs on Node.js 20.19 or later, and there is no `node` on PATH. "
    "Install it from https://nodejs.org. A Client needs no Node."
)
NO_COMMAND = (
    "The `turnkeeper` command was not found. Run `npm run build && npm link` in a clone of Turnkeeper, "
    "or set TURNKEEPER_COMMAND to something like `node /path/to/turnkeeper/dist/src/cli/main.js`."
)


def find_command() -> list[str]:
    """TURNKEEPER_COMMAND, or else the command on PATH, or else that of the project in the current folder."""
    if named := os.environ.get("TURNKEEPER_COMMAND", "").strip():
        return [word.strip('"') for word in shlex.split(named, posix=os.name != "nt")]
    node = shutil.which("node")
    if node is None:
        raise EngineUnavailable(NO_NODE)
    if on_path := shutil.which("turnkeeper"):
        return [on_path]
    is_clone = Path("python/src/turnkeeper").is_dir()
    script = BUILT if is_clone else INSTALLED
    if script.is_file():
        return [node, str(script.resolve())]
    raise EngineUnavailable(NO_COMMAND)
