"""The pages. Views translate HTTP; the scorebook and the rules do the work."""
