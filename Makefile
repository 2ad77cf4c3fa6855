PYTHON ?= python3
# `make demo TORCH_BACKEND=cpu` takes PyTorch's much smaller CPU build from PyTorch's own index.
TORCH_BACKEND ?=
INSTALL_UV := install --quiet --disable-pip-version-check uv==0.13.15
BIN := .venv/bin
INSTALLED := .venv/.installed
# The tests start hundreds of Python processes, each of which would compile the sources anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help install demo up test test-unit upgrade-test container-test chaos bench lint format docs lock

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' Makefile

install: $(INSTALLED) ## Create .venv with the pinned dependencies and the modelyard command

demo: install ## Deploy a real model on a throw-away stack, chat through an endpoint, tear it down
	@$(BIN)/modelyard demo

up: install ## Run the local stack in the foreground
	@$(BIN)/modelyard up

# In the folders' own order the slow tests come first, so neither process is left alone with one.
test: install ## Run every test, on real PostgreSQL, Kafka and S3 servers
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

test-unit: install ## Run the tests that need no server
	$(BIN)/pytest tests/unit

upgrade-test: install ## Fill a home with each released version, and take it over with this one
	$(BIN)/python -m tests.upgrade

container-test: install ## Build the image, and test Kubernetes and Compose in podman's containers
	$(BIN)/python -m tests.containers $(CONTAINER_ARGS)

chaos: install ## Run 1,000 submissions and chat under faults, then check every promise
	$(BIN)/python -m tests.chaos $(CHAOS_ARGS)

bench: install ## Run the benchmarks, or ONLY=a,b of them, and write build/bench.json
	$(BIN)/python -m benchmarks $(if $(ONLY),--only '$(ONLY)')

lint: install ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install ## Fix what ruff can fix
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

docs: install ## Rewrite the generated parts of docs/
	$(BIN)/python -m tests.generated_docs

lock: $(BIN)/uv ## Pin the dependencies of pyproject.toml in requirements.lock
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--group dev pyproject.toml -o requirements.lock

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Modelyard needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	@# Debian's Python comes without ensurepip, but may have a pip that can fill the venv.
	@if $(PYTHON) -c 'import ensurepip' 2>/dev/null; then \
		$(PYTHON) -m venv .venv && $(BIN)/python -m pip $(INSTALL_UV); \
	elif $(PYTHON) -c 'import pip' 2>/dev/null; then \
		$(PYTHON) -m venv --without-pip .venv && \
		$(PYTHON) -m pip --python $(BIN)/python $(INSTALL_UV); \
	else \
		echo "This Python has neither ensurepip nor pip. On Debian: apt install python3-venv"; exit 1; \
	fi

$(INSTALLED): pyproject.toml requirements.lock | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --compile-bytecode \
		$(if $(TORCH_BACKEND),--torch-backend $(TORCH_BACKEND)) \
		--constraints requirements.lock --group dev --editable .
	@touch $@
