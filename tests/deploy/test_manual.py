import re

from click.testing import CliRunner

from scorekeeper.cli import main
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def example(language, name="api.md"):
    page = (ROOT / "docs" / name).read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", page, re.DOTALL)[1]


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
