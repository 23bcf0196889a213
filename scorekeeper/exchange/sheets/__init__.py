"""Other people's score sheets, read in steps.

`text` and `workbooks` turn bytes into a `grid`. `blocks` finds its tables, `tables` says what their
columns are for, and `layouts` tells their games apart. `games` then reads the cells, with the help
of `lines`, `scores`, `dates` and `labels`.
"""
