from datetime import datetime
from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.models.base import Base, utc_now


class Receipt(Base):
    """What came of a form, kept so that sending it again gives the same answer."""

    __tablename__ = "receipts"

    key: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    # Null while the form is being carried out.
    outcome: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
