PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Notebooks must run on this environment's kernel, not on another Python's.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export JUPYTER_PREFER_ENV_PATH := 1
# Solved games are kept with the build, so that `make clean` clears them too.
export TOYPOKER_CACHE := $(CURDIR)/_build/prepared
# The workers fill the cores, so more threads would only spin.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadgroup

.PHONY: serve lab site pdf check test test-sources prepared lint bench messages assignment preflop table-fit clean

serve: site
	$(BIN)/python _build/html/serve.py $(PORT)

lab: .venv/lab-ready
	$(BIN)/jupyter lab book/index.ipynb --ServerApp.root_dir=.

site: .venv/site-ready
	$(BIN)/jupyter-book build . --warningiserror --keep-going --quiet

pdf: site .venv/ready
	$(BIN)/python -m toypoker.site.pdf _build/html

check: lint prepared
	$(PYTEST) lib tests/library tests/figures tests/test_layers.py tests/test_released.py

# Lint and the site often use one core, so other work runs beside them. The browser tests fill the cores by themselves.
# CI publishes what it tests, so it prints the PDF too.
test: .venv/ready
	$(MAKE) --jobs=2 lint prepared
	$(MAKE) --jobs=2 $(if $(CI),pdf,site) test-sources
	$(PYTEST) tests/browser

test-sources: .venv/ready
	$(PYTEST) --ignore=tests/browser

# Solved once here, or every worker would solve them for itself.
prepared: .venv/ready
	$(BIN)/python -c "from toypoker.site.assets import solve_ahead; solve_ahead()"

lint: .venv/ready node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint

bench: site .venv/bench-ready
	PYTHONPATH=tests $(BIN)/python -m bench $(ONLY)

messages: .venv/site-ready
	$(BIN)/python -m toypoker.site.editions.catalogues

assignment: .venv/ready
	rm -f book/teach/solver-assignment.ipynb
	$(BIN)/python -m toypoker.site.assignment book/teach/answers/assignment.ipynb book/teach/solver-assignment.ipynb

preflop: .venv/ready
	$(BIN)/python -m toypoker.cards.enumeration

table-fit: .venv/ready
	cd tests && ../$(BIN)/python -m bench.table_fit

clean:
	rm -rf _build

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

# Reading needs far fewer packages than testing. Each set has the versions of requirements.txt.
.venv/site-ready: requirements.txt pyproject.toml
	@sh .ci/install $(PYTHON) jupyter-book sphinx-exercise setuptools -e .
	@touch $@

.venv/lab-ready: requirements.txt pyproject.toml
	@sh .ci/install $(PYTHON) -e ".[lab]"
	@touch $@

.venv/ready: requirements.txt pyproject.toml
	@sh .ci/install $(PYTHON) -r requirements.txt
	@touch .venv/site-ready .venv/lab-ready $@

.venv/bench-ready: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[bench]"
	touch $@
