"""Other people's score sheets, read in steps.

`text` and `workbooks` turn bytes into a `grid`. `blocks` finds its tables, and `layouts` the games
in them. `scores`, `dates` and `labels` read what the cells say. `games` makes games of all that.
"""
