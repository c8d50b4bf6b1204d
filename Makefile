PYTHON ?= $(shell command -v python3 || command -v python)
BIN = .venv/bin
SET_UP = $(or $(PYTHON),$(error Python 3.11 or newer is needed. Install it first)) tools/set_up.py
LOCK = uv pip compile --quiet --generate-hashes --no-header --no-annotate

.PHONY: serve build test lint set-up lock

serve: set-up
	@$(BIN)/minefield serve $(if $(PORT),--port $(PORT))

build: set-up
	@$(BIN)/minefield build

test:
	@$(SET_UP) --browser
	@$(BIN)/python -m pytest --numprocesses=2 --dist=loadfile --no-loadscope-reorder $(ARGS)

lint: set-up
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm ci --no-audit --no-fund
	npm run lint

set-up:
	@$(SET_UP)

# After a change to the dependencies. It needs uv.
lock:
	$(LOCK) pyproject.toml --extra site --group dev --universal --python-version 3.11 -o requirements/dev.txt
	$(LOCK) requirements/browser.in --no-deps --python-version 3.14 -o minefield/site/packaging/browser-requirements.txt
