"""Playing fight files, for real or as tests."""
