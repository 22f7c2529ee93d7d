"""The Mail page: the sidebar, the list of messages, and labelling."""
