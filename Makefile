PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Notebooks must run on this environment's kernel, not on another Python's.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export JUPYTER_PREFER_ENV_PATH := 1
# Solved games are kept with the build, so that `make clean` clears them too.
export TOYPOKER_CACHE := $(CURDIR)/_build/prepared

.PHONY: serve lab site test lint bench preflop clean

serve: site
	$(BIN)/python _build/html/serve.py $(PORT)

lab: .venv/ready
	$(BIN)/jupyter lab book/index.ipynb --ServerApp.root_dir=.

site: .venv/ready
	$(BIN)/jupyter-book build . --warningiserror --keep-going

# loadscope keeps a notebook's cells on one worker.
test: site lint
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadscope

lint: site
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

bench: site .venv/bench-ready
	PYTHONPATH=tests $(BIN)/python -m bench $(ONLY)

preflop: .venv/ready
	$(BIN)/python -m toypoker.cards.enumeration

clean:
	rm -rf _build

.venv/ready: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/bench-ready: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[bench]"
	touch $@
