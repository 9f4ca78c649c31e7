"""Statistics and plots over arrays and records. Private to lab2048."""
