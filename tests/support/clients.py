"""Clients that act as a program and as a person without JavaScript would."""

import http.client
import json
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

TWO, THREE, FOUR = ["Ali", "Ayşe"], ["Ali", "Ayşe", "Can"], ["Ali", "Ayşe", "Can", "Elif"]


def scores(first, second, players=TWO, **fields):
    """A hand of bare scores. With three players, the first is solo."""
    sides = {2: [[0], [1]], 3: [[0], [1, 2]], 4: [[0, 2], [1, 3]]}[len(players)]
    return fields | {
        "sides": [
            {"players": [players[seat] for seat in seats], "score": score}
            for seats, score in zip(sides, (first, second), strict=True)
        ]
    }


class Remote:
    """Talks to a real server with the test client's interface."""

    def __init__(self, url):
        self.address = urlsplit(url).netloc

    def open(self, path, method, headers, data):
        connection = http.client.HTTPConnection(self.address, timeout=40)
        try:
            connection.request(method, path, data, headers)
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())
        finally:
            connection.close()


class Api:
    def __init__(self, client, key=None):
        self.client, self.key = client, key
        if key is None:
            keys = self.call("POST", "/groups", {"name": "Cuma"}).json
            self.key, self.watch_key = keys["key"], keys["watch_key"]

    def call(self, method, path, body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        sent |= {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        reply = self.client.open(f"/api/v1{path}", method=method, headers=sent, data=data)
        reply.get_data()
        return reply

    def start(self, players=TWO, hands=(), **fields):
        reply = self.call("POST", "/matches", {"players": players, "hands": [*hands], **fields})
        assert reply.status_code == 201, reply.json
        return reply.json["id"]

    def add(self, match_id, hand):
        return self.call("POST", f"/matches/{match_id}/hands", hand)

    def read(self, match_id):
        return self.call("GET", f"/matches/{match_id}").json

    def totals(self, match_id):
        return list(self.read(match_id)["standing"]["totals"].values())

    def hands(self, match_id):
        return self.read(match_id)["match"]["hands"]

    def change(self, method, match_id, path="", body=None):
        etag = self.call("GET", f"/matches/{match_id}").headers["ETag"]
        return self.call(method, f"/matches/{match_id}{path}", body, If_Match=etag)

    def export(self):
        return self.call("GET", "/export").json


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response, self.status = visitor, response, response.status_code
        self.path = response.request.path
        self.html = BeautifulSoup(response.text, "html.parser")

    @property
    def text(self):
        return " ".join(self.html.get_text(" ").split())

    def texts(self, selector):
        return [" ".join(node.get_text(" ").split()) for node in self.html.select(selector)]

    def value(self, name):
        box = self.html.select_one(f'[name="{name}"]')
        return box.get_text() if box.name == "textarea" else box.get("value")

    @property
    def group(self):
        """The group as the page tells the app of it."""
        return json.loads(self.html.html["data-page"])["group"]

    def press(self, label, fields=None):
        """Submits the form of the first button with this label, as a browser would."""
        button = next(
            button
            for button in self.html.select("form button")
            if label in (button.get_text().strip(), button.get("aria-label"))
        )
        form = button.find_parent("form")
        data = MultiDict()
        for field in form.select("input[name], textarea[name], select[name]"):
            if field.name == "select":
                option = field.select_one("[selected]") or field.option
                data.add(field["name"], option["value"])
            elif field.name == "textarea":
                data.add(field["name"], field.get_text())
            elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
                data.add(field["name"], field.get("value", ""))
        if button.has_attr("name"):
            data.add(button["name"], button["value"])
        for name, value in (fields or {}).items():
            data[name] = value
        if form.get("method") != "post":
            return self.visitor.get(self.path, query_string=data)
        action = form.get("action") or self.response.request.full_path
        return Page(
            self.visitor, self.visitor.client.post(action, data=data, follow_redirects=True)
        )


class Visitor:
    def __init__(self, app, key=None, language="en"):
        self.client = app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        if key:
            self.client.get(f"/join/{key}")

    def get(self, path, **options):
        return Page(self, self.client.get(path, follow_redirects=True, **options))

    def token(self):
        return self.client.get("/offline/token").json["token"]

    def post(self, path, fields=None, **options):
        data = {"csrf_token": self.token(), **(fields or {})}
        return Page(self, self.client.post(path, data=data, follow_redirects=True, **options))

    def replace_link(self, kind):
        old = self.get("/group/links").texts(f"#{kind}-link")[0].rpartition("/")[2]
        return self.post(f"/group/links/{kind}", {"replaces": old})
