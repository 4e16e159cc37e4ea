"""The figures that the app works out from a server's matches."""

from sqlalchemy import select

from scorekeeper.actions.copies import copy_of
from scorekeeper.ledger.wire import write_copy
from scorekeeper.models import Match, db


class AppFigures:
    """Holds the matches as a phone does, and orders them as a phone does."""

    def __init__(self, app, node):
        with app.app_context():
            copies = [copy_of(match) for match in db.session.scalars(select(Match))]
        copies.sort(key=lambda copy: (copy.started, len(copy.id), copy.id))
        self.copies, self.node = [*map(write_copy, copies)], node

    def __call__(self, name, *arguments):
        return self.node.call("../../tests/js/stats/figures", name, self.copies, *arguments)


def served_figures(api, since="", until=""):
    query = f"?from={since}&to={until}"
    return api.call("GET", f"/league{query}").json | api.call("GET", f"/records{query}").json
