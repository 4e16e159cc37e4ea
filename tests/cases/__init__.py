"""Worked cases with their right answers (model-labelled)."""

import json
from pathlib import Path


def load_cases(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))
