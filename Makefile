# make run [LAN=1 | SHARE=1 | DOMAIN=games.example.org] [PLAYERS=30] [SPECTATORS=30] [SCREENS=9] [ARGS="--port 9000"]   set up and serve
# make test [ARGS="tests/sql -x"]         set up, then run the linters, Vitest and the quick tests
# make test-long                          the slow tests: whole evenings, other engines, long outages, the wheel
# make lint | pytest | vitest             one part of that
# make bench [ARGS=all]                   measure Parlour beside Socket.IO
# make load | soak | bench-data | bench-browser   see loadtests/README.md
# make bench-eye ARGS=drawings.ndjson     how well computer players see
# make chaos [ARGS="--seed 7"]            a hundred faults at random, under playing bots
# make languages [ARGS=it]                what each language lacks
# make format | generate | wheel | requirements

PYTHON ?= python3
BIN := .venv/bin
WITH_NODE := $(BIN)/python -m tools.node
NPM := $(WITH_NODE) npm --prefix frontend
export PATH := $(CURDIR)/$(BIN):$(PATH)

# Each of these files stands for a step, which is repeated only when its inputs change.
RUNTIME := .venv/runtime.installed
DEV := .venv/dev.installed
PEER := loadtests/bench/peer/node_modules/.package-lock.json
MODULES := frontend/node_modules/.package-lock.json
PAGE := service/parlour/static/index.html

# Folders are listed too, so that deleting a file counts as a change.
FRONTEND := $(shell find frontend -mindepth 1 -name node_modules -prune -o -print)
LINTERS := lint-ruff lint-format lint-mypy lint-floors lint-dead lint-tsc lint-eslint lint-depcruise lint-knip lint-prettier lint-migrations lint-generated

.PHONY: run test test-long lint $(LINTERS) lint-plpgsql pytest vitest test-tools format generate wheel requirements bench chaos
.PHONY: load soak bench-data bench-browser bench-eye languages
.DELETE_ON_ERROR:

run: $(RUNTIME) $(PAGE)
	@exec $(BIN)/parlour serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(filter-out 0,$(SHARE)),--share) \
		$(if $(DOMAIN),--domain '$(DOMAIN)') $(if $(PLAYERS),--players '$(PLAYERS)') \
		$(if $(SPECTATORS),--spectators '$(SPECTATORS)') $(if $(SCREENS),--screens '$(SCREENS)') $(ARGS)

# The linters run beside pytest, and one failure hides no other. plpgsql_check runs inside pytest.
test: $(DEV) $(PAGE) test-tools
	@$(MAKE) --no-print-directory --keep-going --jobs 2 pytest $(LINTERS) vitest MARKED="not long"

test-long:
	@$(MAKE) --no-print-directory pytest MARKED=long

# Three processes keep two cores busy, since many tests wait for real timeouts.
pytest: $(DEV) $(PAGE) test-tools
	$(WITH_NODE) $(BIN)/pytest --numprocesses 3 --dist worksteal -m "$(MARKED)" $(ARGS)

vitest: $(MODULES)
	$(NPM) test

bench: $(DEV) $(PEER)
	@$(WITH_NODE) $(BIN)/python -m loadtests.bench $(ARGS)

# A line that begins with `load` is a directive to make.
soak load: $(DEV)
	@$(BIN)/python -m loadtests.$@ $(ARGS)

bench-data: $(DEV)
	@$(BIN)/python -m loadtests.data $(ARGS)

bench-browser: $(DEV) $(PAGE) test-tools
	@$(BIN)/python -m loadtests.browser $(ARGS)

bench-eye: $(MODULES)
	@$(WITH_NODE) node frontend/bench-eye.js $(ARGS)

chaos: $(DEV) test-tools
	@$(BIN)/python -m tests.faults.chaos $(ARGS)

lint: $(LINTERS) lint-plpgsql

lint-ruff: $(DEV)
	$(BIN)/ruff check

lint-format: $(DEV)
	$(BIN)/ruff format --check

lint-mypy: $(DEV)
	$(BIN)/mypy

lint-floors: $(DEV)
	$(BIN)/lint-imports --no-cache --no-logo

lint-dead: $(DEV)
	$(BIN)/python -m tools.dead_code

lint-tsc: $(MODULES)
	$(NPM) run typecheck

lint-eslint: $(MODULES)
	$(NPM) run lint

lint-depcruise: $(MODULES)
	$(NPM) run floors

lint-knip: $(MODULES)
	$(NPM) run unused

lint-prettier: $(MODULES)
	$(NPM) run format:check

lint-migrations: $(DEV)
	$(BIN)/squawk --config tools/squawk.toml sql/migrations/*.sql

lint-generated: $(DEV) $(MODULES)
	$(WITH_NODE) $(BIN)/python -m tools.generate --check

lint-plpgsql: $(DEV) test-tools
	$(BIN)/pytest -q tests/sql/test_plpgsql_check.py

format: $(DEV) $(MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

generate: $(DEV) $(MODULES)
	$(WITH_NODE) $(BIN)/python -m tools.generate

languages: $(RUNTIME)
	@$(WITH_NODE) $(BIN)/python -m tools.languages $(ARGS)

wheel: $(DEV) $(MODULES)
	$(BIN)/python -m build --wheel --no-isolation

# Pins what pyproject.toml asks for. ARGS=--upgrade also moves the pins that are there.
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
requirements: | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(COMPILE) --output-file deploy/requirements.txt $(ARGS)
	$(COMPILE) --group dev --constraints deploy/requirements.txt --output-file tools/requirements-dev.txt $(ARGS)

test-tools: $(DEV)
	@bash tools/install-test-tools.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlour needs Python 3.11 or later: name one, as in `make run PYTHON=python3.12`.")'
	$(PYTHON) -m venv .venv

$(RUNTIME): deploy/requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --requirement deploy/requirements.txt --editable .
	@touch $@

$(DEV): tools/requirements-dev.txt | $(RUNTIME)
	$(BIN)/pip install --requirement tools/requirements-dev.txt
	@touch $@

$(MODULES): frontend/package-lock.json | $(RUNTIME)
	$(NPM) ci --include=dev --no-audit --no-fund
	@touch $@

$(PAGE): $(MODULES) $(FRONTEND)
	$(NPM) run build

$(PEER): loadtests/bench/peer/package-lock.json | $(RUNTIME)
	$(WITH_NODE) npm --prefix loadtests/bench/peer ci --no-audit --no-fund
	@touch $@
