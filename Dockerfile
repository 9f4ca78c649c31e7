# The lab2048 command with its kernels compiled. It runs a worker unless told otherwise.

FROM python:3.11-slim AS install
COPY . /src
RUN python -m venv /opt/lab2048 \
    && /opt/lab2048/bin/pip install --no-cache-dir --constraint /src/constraints.txt \
        "/src[arrow,tune]"

FROM python:3.11-slim
COPY --from=install /opt/lab2048 /opt/lab2048
RUN useradd --create-home --uid 10001 lab2048
USER 10001
WORKDIR /home/lab2048
ENV PATH=/opt/lab2048/bin:$PATH
ENV PYTHONUNBUFFERED=1
# The folder stays writable: on another kind of processor, the kernels are compiled again.
ENV LAB2048_CACHE_DIR=/home/lab2048/kernels
RUN lab2048 compile
CMD ["lab2048", "worker"]
