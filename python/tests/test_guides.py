import re
import runpy
import sys

import pytest
from conftest import ROOT


def blocks_of(page):
    return re.findall(r"^```python\n(.*?)^```$", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)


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


def test_the_learner_beats_random_play(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn.py", "--games", "128"])
    runpy.run_path(ROOT / "examples/learn.py", run_name="__main__")
    learner, chance = re.findall(r"interval ([\d.]+)% to ([\d.]+)%", capsys.readouterr().out)
    assert float(learner[0]) > float(chance[1]) + 25
