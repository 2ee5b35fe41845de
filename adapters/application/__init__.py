"""The one application that the command line, the web server and the Python API all call."""
