"""Which agents are better than which, and how surely. docs/statistics.md gives the methods."""
