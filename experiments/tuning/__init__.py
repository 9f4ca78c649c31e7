"""The search for better weights or options. docs/tuning.md gives the method."""
