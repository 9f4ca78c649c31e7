"""Figures. Each function draws arrays or records on a Matplotlib figure that it is given."""
