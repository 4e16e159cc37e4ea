"""The application factory."""

from collections.abc import Mapping
from typing import Any

from flask import Flask
from flask_migrate import Migrate
from werkzeug.middleware.proxy_fix import ProxyFix

from scorekeeper import web
from scorekeeper.settings import load_settings
from scorekeeper.storage.backups import back_up_before_migration
from scorekeeper.storage.damage import DamageWatch
from scorekeeper.storage.database import MIGRATIONS, engine_options, open_database
from scorekeeper.storage.folders import RESOURCES, ensure_writable, stored_secret
from scorekeeper.store.matches import rebuild_summaries
from scorekeeper.store.tables import db


def create_app(settings: Mapping[str, Any] | None = None) -> Flask:
    """Opens and migrates the database. `settings` override the environment's."""
    app = Flask("scorekeeper", static_folder=None, template_folder=RESOURCES / "templates")
    config = app.config
    config.update(load_settings(settings))
    if not config["SECRET"] or config["DATABASE_URL"].get_backend_name() == "sqlite":
        ensure_writable(config["DATA"])
    app.secret_key = config["SECRET"] or stored_secret(config["DATA"])
    _open_database(app)
    web.init_app(app)
    if trusted := config["PROXIES"]:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=trusted, x_proto=1, x_host=1, x_prefix=1
        )
    return app


def _open_database(app: Flask) -> None:
    config = app.config
    config["SQLALCHEMY_DATABASE_URI"] = config["DATABASE_URL"]
    config["SQLALCHEMY_ENGINE_OPTIONS"] = engine_options(config["DATABASE_URL"])
    db.init_app(app)
    Migrate(app, db, directory=str(MIGRATIONS))

    def back_up() -> None:
        back_up_before_migration(db.engine, config["BACKUP_FOLDER"], config["BACKUPS_KEPT"])

    watch = app.extensions["damage_watch"] = DamageWatch(config)
    if warning := watch.check_before_opening():
        app.logger.warning("%s", warning)
    with app.app_context(), watch.advising():
        open_database(db.engine, before_migrating=back_up)
        rebuild_summaries()
