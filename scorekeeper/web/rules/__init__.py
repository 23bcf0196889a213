"""House rules: their pages, their editor and their words."""
