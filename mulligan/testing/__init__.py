"""Tools for testing a game or a campaign: the simulator behind `check-game`, and the pytest plug-in.

The simulator plays seeded random campaigns through the Python API, with every kind of rewind, and checks them as it
goes. It reaches past the API only for the invariants that are about the stored record itself.
"""
