"""The Senders page: one decision for all the mail of a sender or a list."""
