import json
import re
import shlex

from click.testing import CliRunner

from scorekeeper.cli import main
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def example(language, name="api.md"):
    page = (ROOT / "docs" / name).read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


def commands(program):
    """The words of each of the program's lines in api.md's shell examples."""
    page = (ROOT / "docs/api.md").read_text("utf-8")
    script = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    lines = script.replace("\n  ", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith(program)]


def test_the_api_example_scores_a_hand(app):
    client, key = app.test_client(), ""
    for address, *options in commands("curl "):
        given = dict(zip(options[::2], options[1::2], strict=True))
        headers = [given["-H"].replace("$KEY", key).split(": ")] if "-H" in given else []
        reply = client.post(address.replace("$API", "/api/v1"), data=given["-d"], headers=headers)
        assert reply.status_code == 201, address
        key = reply.json.get("key", key)
    assert reply.json["standing"]["totals"] == {"Ali": 47, "Ayşe": 25.5}


def test_the_command_line_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "match.json").write_text(example("json", "formats.md"), "utf-8")
    score, check, arrange = (CliRunner().invoke(main, words) for words in commands("scorekeeper "))
    assert (score.exit_code, "Işık" in score.stdout) == (0, True)
    assert json.loads(check.stdout).keys() >= {"points", "needed", "opens", "melds"}
    assert json.loads(arrange.stdout).keys() >= {"melds", "left", "points", "opens", "runs_out"}


def test_every_listed_address_opens(api, member):
    api.start()
    table = (ROOT / "docs/records.md").read_text("utf-8")
    listed = re.findall(r"^\| `(/[\w/]+)` \|", table, re.MULTILINE)
    assert listed
    for address in (*listed, "/rules", "/open", "/health"):
        assert member.client.get(address).status_code == 200, address


def test_the_python_example_gives_what_it_says():
    names = {}
    exec(example("python"), names)
    assert names["match"].players == ("Ali", "Ayşe", "Can")


def test_the_example_match_file_scores():
    result = CliRunner().invoke(main, ["score", "-", "--json"], example("json", "formats.md"))
    assert '"totals": {"Işık": 72.5, "İpek": 6.5}' in result.stdout


def test_every_link_and_picture_exists():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_setting_is_documented():
    names = re.findall(r'"([A-Z_]{4,})"', (ROOT / "scorekeeper/settings.py").read_text("utf-8"))
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    assert [name for name in names if f"`SCOREKEEPER_{name}`" not in hosting] == []
