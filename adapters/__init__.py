"""Everything that touches the world: the store, the application, the command line, the web, and files."""
