"""Characters out of the files that GMs keep them in.

`formats` tells what a file is. A parser for that format gives rows (`grids`, `workbooks`), nested data (`trees`) or a
document (`documents`). `tables` and `rows`, `objects` and `pages` find the same plain `records` in those, and
`recruits` makes characters of records, reading each of their `fields`. `reader` runs the steps.
"""
