from scripts import build_values


def test_the_browser_has_pythons_values(node):
    stale = "Run: python -m scripts.build_values"
    assert build_values.TARGET.read_text("utf-8") == build_values.source(), stale
    assert node.call("rules/points", "formatPoints", 0.5) == "½"
