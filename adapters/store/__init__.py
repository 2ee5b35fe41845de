"""The database, and the eventsourcing application that keeps the record in it."""
