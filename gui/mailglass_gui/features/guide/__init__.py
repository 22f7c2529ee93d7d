"""The guided start: from an opened mailbox, through Needs review, to moving spam."""
