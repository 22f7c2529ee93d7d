"""The IMAP accounts of a profile, without their passwords."""

import json
from typing import Any

from mailglass.store.database import Store


def load_accounts(store: Store) -> list[dict[str, Any]]:
    with store.reading() as db:
        rows = db.execute("SELECT settings FROM accounts ORDER BY rowid")
        return [json.loads(settings) for (settings,) in rows]


def save_account(store: Store, account_id: str, settings: dict[str, Any]) -> None:
    with store.writing() as db:
        db.execute(
            "INSERT INTO accounts VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET settings = excluded.settings",
            (account_id, json.dumps(settings)),
        )


def delete_account(store: Store, account_id: str) -> None:
    with store.writing() as db:
        db.execute("DELETE FROM accounts WHERE id = ?", (account_id,))
