# From the repository's root: docker build -f k8s/Dockerfile -t modelyard:dev .
FROM python:3.11-slim AS venv
# torch looks its user's name up, so the uid needs an entry.
RUN pip install --no-cache-dir uv==0.13.15 && uv venv /opt/modelyard \
    && useradd --uid 2000 --gid 0 --create-home modelyard
ENV VIRTUAL_ENV=/opt/modelyard UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1

FROM venv AS pins
# On GPUs vLLM generates, so the CPU build of torch is enough. Empty takes PyPI's CUDA build.
ARG TORCH_BACKEND=cpu
COPY pyproject.toml requirements.lock ./
RUN pin="uv pip compile --quiet --no-header --no-annotate --constraints requirements.lock \
    ${TORCH_BACKEND:+--torch-backend $TORCH_BACKEND}" \
    && echo torch | $pin - -o /torch.txt && $pin pyproject.toml -o /dependencies.txt

FROM venv AS package
WORKDIR /source
COPY pyproject.toml README.md ./
COPY statemachine statemachine
COPY stages stages
COPY service service
RUN uv pip install --no-deps --prefix /package .

# torch, the other dependencies and Modelyard get a layer each, so that a change to the source is
# built, pushed and pulled as a few megabytes.
FROM venv AS build
ARG TORCH_BACKEND=cpu
COPY --from=pins /torch.txt /opt/
RUN uv pip install ${TORCH_BACKEND:+--torch-backend $TORCH_BACKEND} -r /opt/torch.txt
COPY --from=pins /dependencies.txt /opt/
RUN uv pip install ${TORCH_BACKEND:+--torch-backend $TORCH_BACKEND} -r /opt/dependencies.txt
COPY --from=package /package /opt/modelyard

# The S3 server of Compose and the dev overlay, which is the one that `modelyard up` runs:
# docker build -f k8s/Dockerfile --target s3 -t modelyard-s3:dev .
# MinIO is there to read what an earlier release stored.
FROM build AS s3
ENV MODELYARD_CACHE=/opt/servers HOME=/tmp
RUN /opt/modelyard/bin/python -c "import asyncio, pathlib, rich; \
from service.local.binaries import Binaries; \
servers = Binaries(pathlib.Path('/opt/servers'), rich.get_console()); \
asyncio.run(servers.garage()); asyncio.run(servers.minio())"
ENTRYPOINT ["/opt/modelyard/bin/python", "-m", "service.local.s3_container", "/data", "0.0.0.0", "9000"]

FROM build
ENV PATH=/opt/modelyard/bin:$PATH HF_HUB_DISABLE_TELEMETRY=1
USER 2000
WORKDIR /home/modelyard
CMD ["modelyard", "--help"]
