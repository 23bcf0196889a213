"""Speed, measured against the targets in docs/performance.md. Run `make bench`."""
