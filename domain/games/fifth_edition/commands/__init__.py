"""The commands of fifth edition. They find what is meant and refuse what cannot be, and features do the rest."""
