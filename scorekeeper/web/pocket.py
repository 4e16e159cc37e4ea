"""The pocket edition: the app as static files that work from any HTTPS host, under any path."""

import json

from jinja2 import Environment, FileSystemLoader

from scorekeeper.storage.folders import RESOURCES
from scorekeeper.web import assets

PAGE = "index.html"


def pocket_files(address: str = "") -> dict[str, bytes]:
    """By path. The page comes late, so that it never names a file that is not written yet.

    `address` is where the site will be, with a closing slash. Only a chat's preview uses it.
    """
    folder = f"assets/{assets.version()}"
    files = {
        f"{folder}/{name}": content
        for name, content in assets.files().items()
        if not name.endswith(("service-worker.js", ".gz"))
    }
    worker = assets.service_worker(["", *files], pocket=True)
    templates = Environment(loader=FileSystemLoader(RESOURCES / "templates"), autoescape=True)
    facts = json.dumps({"root": "", "version": assets.version(), "kind": "pocket"})
    page = templates.get_template("pocket.html").render(folder=folder, facts=facts, address=address)
    return files | {PAGE: page.encode(), "service-worker.js": worker.encode()}
