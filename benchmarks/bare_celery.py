"""Celery on Redis as it comes, with one task that does nothing: a baseline for `splitting`."""

import os

from celery import Celery

URL_VARIABLE = "BARE_CELERY_URL"

app = Celery("bare", broker=os.environ.get(URL_VARIABLE), backend=os.environ.get(URL_VARIABLE))


@app.task(name="nothing")
def nothing() -> None:
    pass
