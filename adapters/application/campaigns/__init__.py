"""Making, copying, importing, exporting and checking campaigns."""
