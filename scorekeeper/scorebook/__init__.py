"""What people do with the scorebook. This is the only code that commits."""
