"""A small notebook, and what the tests read off the import page."""

import io

HEAD = "Tarih;Ali;Ayşe;Can\n"
ROWS = ["14.05.2021;262;140;\n", "14.05.2021;262;140;\n", "21.05.2021;;100;270\n"]
BOOK = HEAD + "".join(ROWS)


def upload(member, content, name="defter.csv"):
    content = content.encode() if isinstance(content, str) else content
    return member.post("/group/import", {"file": (io.BytesIO(content), name)})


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
