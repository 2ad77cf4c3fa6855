# From the repository's root: docker build -f k8s/Dockerfile -t modelyard:dev .
FROM python:3.11-slim AS build
# On GPUs vLLM generates, so the CPU build of torch is enough. Empty takes PyPI's CUDA build.
ARG TORCH_BACKEND=cpu
RUN pip install --no-cache-dir uv==0.13.15 && uv venv /opt/modelyard
WORKDIR /source
ENV VIRTUAL_ENV=/opt/modelyard UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
COPY pyproject.toml requirements.lock ./
RUN uv pip install ${TORCH_BACKEND:+--torch-backend $TORCH_BACKEND} \
    --constraints requirements.lock --requirements pyproject.toml
COPY README.md ./
COPY statemachine statemachine
COPY stages stages
COPY service service
RUN uv pip install --no-deps .

# The dev overlay's S3 server. MinIO no longer publishes images, so this is the build that
# `modelyard up` runs: docker build -f k8s/Dockerfile --target s3 -t modelyard-s3:dev .
FROM build AS fetch-s3
RUN /opt/modelyard/bin/python -c "import asyncio, pathlib, shutil, rich; \
from service.local.binaries import Binaries; \
shutil.copy(asyncio.run(Binaries(pathlib.Path('/tmp/cache'), rich.get_console()).minio()), '/minio')"

FROM python:3.11-slim AS s3
COPY --from=fetch-s3 /minio /usr/local/bin/minio
ENV HOME=/tmp
ENTRYPOINT ["minio"]

FROM python:3.11-slim
# torch looks its user's name up, so the uid needs an entry.
RUN useradd --uid 2000 --gid 0 --create-home modelyard
COPY --from=build /opt/modelyard /opt/modelyard
ENV PATH=/opt/modelyard/bin:$PATH HF_HUB_DISABLE_TELEMETRY=1
USER 2000
WORKDIR /home/modelyard
CMD ["modelyard", "--help"]
