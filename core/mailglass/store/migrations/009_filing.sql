-- A step may have moved mail, which undoing it then moves back. See `store/filings.py`.
ALTER TABLE steps ADD COLUMN filing INTEGER;

CREATE TABLE filed_batches (batch INTEGER PRIMARY KEY, filing INTEGER NOT NULL);
