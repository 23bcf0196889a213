"""Other people's score sheets, read in steps.

`text` and `workbooks` turn bytes into a `grid`. `blocks` finds its tables, `columns` gives their
columns roles, and `layouts` turns each game the same way up, as `written`. Then `people` decides
who is a player, `lines` what each line is, `points` what the numbers mean, and `winner` who won.
Each of those four finds proof on the sheet, or asks. `games` takes a file through these steps.
"""
