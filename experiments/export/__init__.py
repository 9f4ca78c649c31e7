"""A run's games and moves, streamed out as files and tables."""
