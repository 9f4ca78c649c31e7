"""The HTTP service: JSON routes over a `Lab`, and the server that also renders the dashboard."""
