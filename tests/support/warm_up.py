"""Imported only by the process that servers are forked from, to do once what each would repeat."""

import gc
import tempfile
from pathlib import Path

from scorekeeper import create_app
from scorekeeper.store.tables import db
from tests.support.clients import Api, Visitor
from tests.support.head_start import share_compiled_templates

share_compiled_templates()
with tempfile.TemporaryDirectory() as folder:
    app = create_app({"DATA": Path(folder)})
    api = Api(app.test_client())
    for language in ("tr", "en"):
        Visitor(app, api.key, language).get(f"/matches/{api.start()}")
    for template in app.jinja_env.list_templates(extensions=["html"]):
        app.jinja_env.get_template(template)
    with app.app_context():
        db.engine.dispose()
# Or each fork's collector would touch, and so copy, all of this memory.
gc.freeze()
