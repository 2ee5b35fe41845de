"""Reading characters from a file. `reader` runs the steps.

`formats` tells what the file is, and `trees` or `markup` parses it. `tables`, `objects` and `pages` turn that into
`records` of labelled text, and `recruits` interprets every record in the same way. The exports of other programs are
not interpreted: each has a model in `adapters.importing.apps`.
"""
