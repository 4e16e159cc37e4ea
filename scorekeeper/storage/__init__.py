"""Where the data lives, and how it is opened, migrated and backed up."""


class StorageError(Exception):
    """The message is one line for the person who runs the app."""


class Damaged(StorageError):
    """The database itself is broken, so trying again will not help."""
