"""Runs migrations, for the app's start-up and for `flask --app scorekeeper db`."""

from alembic import context

from scorekeeper.storage.database import migrating
from scorekeeper.store.tables import Base, db

with migrating(context.config.attributes.get("engine") or db.engine) as connection:
    context.configure(connection=connection, target_metadata=Base.metadata, render_as_batch=True)
    context.run_migrations()
