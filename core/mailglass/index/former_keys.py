"""Finds the listed notes that the profile knows by a former key."""

import numpy as np

from mailglass.index.root_index import RootIndex
from mailglass.pipeline.intake import parse_at
from mailglass.store import Store, examples, forgotten, former_keys
from mailglass.store.failures import retry_if_restored


@retry_if_restored
def adopt_former_keys(index: RootIndex, store: Store) -> None:
    formers = index.column("former key")
    if not formers.any():
        return
    with store.reading() as db:
        wanted = list(former_keys.among(db, np.unique(formers[formers != 0]).tolist()))
        unwanted = set(forgotten.keys(db))
    places = [
        segment.place(at)
        for segment in index.segments
        for at in np.flatnonzero(np.isin(segment.numbers["former key"], wanted)).tolist()
    ]
    notes = parse_at(places)
    if notes.former_keys:
        mail = [
            examples.example_of(key, heading[-1], evidence)
            for key, heading, evidence in zip(
                notes.keys, notes.headings, notes.evidences, strict=True
            )
            if notes.former_keys.get(key) not in unwanted
        ]
        present = np.intersect1d(wanted, index.column("key")).tolist()
        with store.writing() as db:
            examples.add(db, mail)
            former_keys.replace(db, notes.former_keys, present)
