"""The `lab2048` command. Its modules import what is slow to load only inside the commands."""
