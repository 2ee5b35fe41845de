"""Reading the characters and monsters that people bring from other programs."""
