PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/.installed
	@$(BIN)/skatbot

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.installed
	$(BIN)/python -m tools.benchmark

# Set-up reads nothing from standard input, which `make run` may be piping to the bot.
# pip is the last thing that venv makes, so a half-made environment is made anew.
$(BIN)/pip:
	$(PYTHON) -m venv --clear .venv </dev/null

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -q --disable-pip-version-check -e . </dev/null
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[dev]' </dev/null
	@touch $@ .venv/.installed
