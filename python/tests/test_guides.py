import json
import re
import runpy
import subprocess
import sys

import pytest
from conftest import COMMAND, ROOT


def blocks_of(page, language="python"):
    return re.findall(rf"^```{language}\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["docs/bots.md", "docs/learning.md", "python/README.md"])
def test_a_page_s_code_runs_and_prints_what_its_comments_say(page, url, tmp_path, monkeypatch, capsys):
    """The blocks of a page are one program. In a comment, … stands for what differs from run to run."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TURNKEEPER_URL", url)
    code = "\n".join(blocks_of(page))
    exec(compile(code, page, "exec"), {})
    promised = [re.escape(line).replace("…", ".+") for line in re.findall(r"print\(.*\)  # (.*)", code)]
    assert promised
    assert re.fullmatch("".join(f"{line}\n" for line in promised), capsys.readouterr().out)


def test_the_guide_s_program_plays_in_the_arena_even_if_it_prints(tmp_path, monkeypatch):
    monkeypatch.delenv("TURNKEEPER_RULESETS")
    [program] = blocks_of("docs/bots.md", "py")
    (tmp_path / "player.py").write_text(program.replace("    return", "    print('Hmm')\n    return"))
    arena = ["arena", f"exec:'{sys.executable}' player.py", "RANDOM", "--games", "2", "-j", "1", "--json"]
    run = subprocess.run([*COMMAND, *arena], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert [game["forfeit"] for game in json.loads(run.stdout)["games"]] == [None, None]
    assert "Hmm" in run.stderr


def test_the_learner_beats_random_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn.py", "--games", "128"])
    runpy.run_path(ROOT / "examples/learn.py", run_name="__main__")
    learner, chance = re.findall(r"interval ([\d.]+)% to ([\d.]+)%", capsys.readouterr().out)
    assert float(learner[0]) > float(chance[1]) + 25
