"""Forms that make a group's key, and may be sent twice.

The key is derived from the form, so a second sending finds what the first one made, even if the
reply with the cookie was lost.
"""

import base64
import hmac
import json

from flask import current_app, session

from scorekeeper.store.tables import KEY_BYTES


def derived_key(*sent: str) -> str:
    """Always the same for one browser and form, and not to be guessed by anyone else."""
    message = json.dumps([session["csrf_token"], *sent]).encode()
    digest = hmac.digest(current_app.config["SECRET_KEY"].encode(), message, "sha256")
    return base64.urlsafe_b64encode(digest[:KEY_BYTES]).decode()
