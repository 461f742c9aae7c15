"""Steps Dark Horizon from Python, with a random legal index for each seat. Prints its figures as JSON."""

import json
import os
import sys
import time

import numpy as np

from turnkeeper import Batch, Encoding, Engine

SIZE, WARM_STEPS, STEPS = 256, 150, 400


def cpu_seconds(engine: Engine) -> float:
    """That of both processes. The engine's is known only on Linux."""
    try:
        with open(f"/proc/{engine.pid}/stat") as stat:
            ticks = sum(map(int, stat.read().rpartition(")")[2].split()[11:13]))
    except OSError:
        return float("nan")
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


with Engine() as engine:
    batch = Batch(Encoding("dark-horizon/fast-play", engine=engine), SIZE)
    step, random, games = batch.reset(seed=1), np.random.default_rng(1), 0
    for count in range(WARM_STEPS + STEPS):
        if count == WARM_STEPS:
            wall, cpu, games = time.perf_counter(), cpu_seconds(engine), 0
        lots = random.random(SIZE).tolist()
        step = batch.step([legal[int(lot * len(legal))] for legal, lot in zip(step.legal, lots, strict=True)])
        games += int(step.done.sum())
    wall, cpu = time.perf_counter() - wall, cpu_seconds(engine) - cpu

json.dump(
    {
        "size": SIZE,
        "steps": SIZE * STEPS,
        "games": games,
        "wall": wall,
        "cpu": None if np.isnan(cpu) else cpu,
    },
    sys.stdout,
)
