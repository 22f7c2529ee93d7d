"""The profile's database: everything that cannot be rebuilt. All SQL is in this package."""

from sqlite3 import Connection as Transaction

from mailglass.store.database import Store

__all__ = ["Store", "Transaction"]
