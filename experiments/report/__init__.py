"""Reports: one model of a document, its two renderings, and the figures and tables in it."""
