"""Each view as text, laid out by rich: for the terminal, and for whoever asks for plain text."""
