"""The dispatcher, the jobs, and the two executors that carry them. Private to lab2048."""

import logging

logging.getLogger(__name__).addHandler(logging.NullHandler())
