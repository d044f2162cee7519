PYTHON ?= python3
BIN := .venv/bin
# The real MCP clients that tests/clients drives.
CLIENTS := .clients

.PHONY: up test test-all lint clients harnesses conformance docs builtins bench

up: .venv/installed
	$(BIN)/worldfleet up saas

test: lint clients
	$(BIN)/pytest -n 2

test-all: test harnesses conformance .venv/installed-ray .venv/installed-train
	$(BIN)/pytest -m heavy

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clients: $(CLIENTS)/sdk1/installed $(if $(shell command -v npm),$(CLIENTS)/package.json)

harnesses: .venv/installed-inspect $(CLIENTS)/openai_agents/installed $(CLIENTS)/openenv/installed

conformance: $(CLIENTS)/conformance/package.json

docs: .venv/installed
	$(BIN)/python -m worldfleet.cli.reference > docs/commands.md

# `make bench ROWS="calls http"` only prints those rows.
bench: .venv/installed-bench
	$(BIN)/python -m benchmarks.speed $(or $(ROWS),--publish)

# Generating keeps edited files as they are, so the last line checks that they still fit the rest.
builtins: .venv/installed
	$(BIN)/worldfleet generate harvest/specs
	$(BIN)/worldfleet test

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "error: worldfleet needs Python 3.11 or newer; name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/installed

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@

# The release of torch that the tests were run with. Another build that is installed already stays.
.venv/installed-train: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip show --quiet torch 2>/dev/null || $(BIN)/python -m pip install --quiet torch==2.13.0
	$(BIN)/python -m pip install --quiet --editable '.[train]'
	@touch $@

# Each example has an environment of its own, without worldfleet. OpenEnv pins an older mcp.
$(CLIENTS)/%/installed: examples/%/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

$(CLIENTS)/sdk1/installed: tests/clients/requirements.txt | $(BIN)/python
	$(BIN)/python -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement $<
	@touch $@

.DELETE_ON_ERROR:
$(CLIENTS)/package.json $(CLIENTS)/conformance/package.json: $(CLIENTS)/%: tests/clients/%
	mkdir -p $(@D)
	cp $< $@
	npm install --prefix $(@D) --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel=error
