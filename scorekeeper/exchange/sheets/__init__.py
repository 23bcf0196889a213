"""Other people's score sheets, read in steps.

`text` and `workbooks` turn bytes into a `grid`. `blocks` gives its rows their roles and finds its
tables, `columns` gives those their roles, and `layouts` tells their games apart. `lines` finds a
game's totals and bonuses, and `games` reads its cells. `roles` lists what a row or column can be.
"""
