"""The command line: its entry point, and what people see."""
