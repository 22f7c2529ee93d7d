"""The profile's database: everything that cannot be rebuilt."""

from mailglass.store.database import Store

__all__ = ["Store"]
