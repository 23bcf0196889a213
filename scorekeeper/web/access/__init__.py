"""Who gets in, and how other phones are let in."""
