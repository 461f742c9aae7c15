"""Checks the dice of an exported record against its seed: python3 check_dice.py record.json"""

import hashlib
import hmac
import itertools
import json
import sys

with open(sys.argv[1], "rb") as file:
    record = json.load(file)
setup, seed = record["log"][0]["events"][0]["setup"], record["dice"]["seed"]
if seed is None:
    sys.exit("The seed is not revealed in this record.")
if setup["diceMode"] != "SEEDED" and hashlib.sha256(seed.encode()).hexdigest() != setup["commitment"]:
    sys.exit("Version 0: the seed is not the one that was committed to.")


def draws(version):
    for counter in itertools.count():
        digest = hmac.digest(seed.encode(), f"{version}:{counter}".encode(), "sha256")
        yield int.from_bytes(digest[:4], "big")


bots = {seat["seat"] for seat in setup["seats"] if seat["bot"]}
checked = 0
for version, entry in enumerate(record["log"]):
    if setup["diceMode"] == "TABLE" and entry["by"] != "CLOCK" and entry["seat"] not in bots:
        continue  # The players rolled these themselves.
    stream = draws(version)
    for roll in (event for event in entry["events"] if event["type"] == "diceRolled"):
        sides, shown = roll["sides"], roll["faces"]
        faces = (1 + draw % sides for draw in stream if draw < 2**32 - 2**32 % sides)
        derived = [next(faces) for _ in shown]
        if derived != shown:
            sys.exit(f"Version {version}: the record shows {shown}, but the seed gives {derived}.")
        checked += len(shown)
print(f"{checked} dice follow from the seed.")
