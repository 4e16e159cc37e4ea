"""A small notebook, and what the tests read off the import page."""

import base64
import io
import json

from tests.spreadsheets.books import read

SHOW = "Show the matches"
HEAD = "Tarih;Ali;Ayşe;Can\n"
ROWS = ["14.05.2021;262;140;\n", "14.05.2021;262;140;\n", "21.05.2021;;100;270\n"]
BOOK = HEAD + "".join(ROWS)


def upload(member, content, name="defter.csv"):
    content = content.encode() if isinstance(content, str) else content
    return member.post("/group/import", {"file": (io.BytesIO(content), name)})


def preview(member, content, answers=None):
    """The second step, after one confirmation."""
    return upload(member, content).press(SHOW, answers)


def field(page, words):
    """The name of the first field whose label has these words."""
    for box in page.html.select("select, label > input"):
        if words in (box.get("aria-label") or box.parent.get_text()):
            return box["name"]
    raise AssertionError(f"No field for {words}")


def confirmed(text):
    """The form that imports a notebook as it is proposed."""
    answers = {question.key: question.answer for question in read(text.encode()).questions}
    file = base64.urlsafe_b64encode(text.encode()).decode()
    return {"file": file, "answers": json.dumps(answers), "step": "import"}


def counts(page):
    return {
        item.span.get_text(): int(item.b.get_text())
        for item in page.html.select(".notebook-counts li")
    }


def results(api):
    return [(match["started"][:10], match.get("result")) for match in api.export()["matches"]]


def undo(member, which=0):
    link = member.get("/group/import").html.select(".notebook-batch a")[which]
    return member.get(link["href"])
