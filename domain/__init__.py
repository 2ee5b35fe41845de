"""The rules and the rewind. Pure: no I/O, no clock and no randomness."""
