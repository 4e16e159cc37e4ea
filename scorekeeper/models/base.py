from datetime import UTC, datetime
from decimal import Decimal

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import MetaData
from sqlalchemy.orm import DeclarativeBase

from scorekeeper.ledger.copy import new_id as new_id
from scorekeeper.models.columns import CardText, HouseRulesText, Quarters
from scorekeeper.rules import Card, HouseRules


class Base(DeclarativeBase):
    # SQLite's batch migrations can only alter constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        Card: CardText,
        Decimal: Quarters,
        HouseRules: HouseRulesText,
    }


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


def utc_now() -> datetime:
    """Naive, as every stored time is: SQLite keeps no offsets."""
    return datetime.now(UTC).replace(tzinfo=None)
