"""Tournaments, their results, and the studies built on them. Private to lab2048."""
