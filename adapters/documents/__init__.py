"""The document that a view is laid out as, and a writer for each medium that shows one."""
