PYTHON ?= python3
BIN := .venv/bin
# The lock file pins versions; pyproject.toml says which packages each job needs.
PINNED := --quiet --constraint requirements.lock
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal
# Tests and benchmarks start many processes, each of which would compile the app again.
unexport PYTHONDONTWRITEBYTECODE

# What a page loads. Each is bundled with all that it imports, to the same path under static/public/.
SCRIPTS := app phone/worker page editor import referee $(patsubst static/js/%.ts,%,$(wildcard static/js/pages/*.ts))
STYLES := $(basename $(notdir $(wildcard static/css/*.css)))
ESBUILD := cd static && npx esbuild $(SCRIPTS:%=./js/%) $(STYLES:%=css/%.css) --outbase=. \
	--bundle --minify --charset=utf8 --target=chrome105,safari15.4,firefox121 --log-level=warning
NODE_TOOLS := static/node_modules/.package-lock.json

.PHONY: run test test-quick lint lint-static build watch bench lock

run: .venv/run.stamp
	@$(BIN)/python -m scorekeeper $(ARGS)

test: .venv/dev.stamp
	$(PYTEST) $(ARGS)

test-quick: .venv/dev.stamp
	$(PYTEST) --ignore tests/browser $(ARGS)

lint: .venv/dev.stamp lint-static
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-static: $(NODE_TOOLS)
	cd static && npx biome ci --error-on-warnings && npx tsc
	@rm -rf static/node_modules/.fresh
	@$(ESBUILD) --outdir=node_modules/.fresh
	@cd static && diff -rq -x icons -x app.webmanifest node_modules/.fresh public \
		|| { echo "The built files are stale. Run: make build"; exit 1; }

build: $(NODE_TOOLS)
	@$(PYTHON) -m scorekeeper.rules.limits > static/js/rules/limits.json
	@rm -rf static/public/js static/public/css
	@$(ESBUILD) --outdir=public

watch: $(NODE_TOOLS)
	@$(ESBUILD) --outdir=public --watch --log-level=info

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks $(ARGS)

# Needs uv. Keeps the pins that still fit; ARGS=--upgrade moves them all.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(ARGS)

# Debian's Python cannot put pip into a new environment without an extra package.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Scorekeeper needs Python 3.11 or newer. Name one like this: make run PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 || { $(PYTHON) -m venv --without-pip .venv \
		&& $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; }

.venv/run.stamp: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Scorekeeper into .venv ..."
	@$(BIN)/pip install $(PINNED) --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml requirements.lock | $(BIN)/pip
	@echo "Installing Scorekeeper and its test tools into .venv ..."
	@$(BIN)/pip install $(PINNED) --editable '.[dev]'
	@touch $@ .venv/run.stamp

$(NODE_TOOLS): static/package-lock.json
	cd static && npm ci --ignore-scripts --no-audit --no-fund
