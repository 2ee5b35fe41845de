"""The aggregates of a campaign's story. Each has its events, its state, and the fold from one to the other."""
