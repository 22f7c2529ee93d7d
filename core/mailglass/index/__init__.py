"""The cache of opened folders: each message is parsed once and kept as a sparse row."""
