"""The Activity page: what watching has done since the user last looked."""
