"""The one grammar of the command line, the shell, fight files and chat bots."""
