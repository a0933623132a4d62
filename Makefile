PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark weights corpora prolog chromium pictures reference

demo: prolog .venv/installed
	@mkdir -p out
	$(BIN)/pyharm train -o out/sarabandes.json
	$(BIN)/pyharm compose out/sarabandes.json --dance sarabande --seed 1 -o out/sarabande.mid
	@$(BIN)/pyharm compose out/sarabandes.json --dance sarabande --seed 1 -o out/sarabande.html >/dev/null
	$(BIN)/pyharm analyse corpora/grounds/folia.mid

test: lint chromium
	$(BIN)/pytest -n auto --dist worksteal

lint: prolog .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	LC_ALL=C swipl -q -f none --on-error=status --on-warning=status -g lint -t halt scripts/lint.pl

# SCORES is a folder of MIDI files.
SCORES ?= ../shared/folk
benchmark: prolog .venv/installed-benchmark
	$(BIN)/python benchmarks/speed.py $(SCORES)

# MUSIC is a folder that holds the labelled SETS.
MUSIC ?= ../shared/music
SETS = $(addprefix $(MUSIC)/,sarabandes baroque later classical romantic chorales benchmark)
weights: prolog .venv/installed
	mkdir -p out
	$(BIN)/pyharm fit $(SETS) --from-scratch -o out/weights.pl
	mv out/weights.pl prolog/harmony/analysis/weights.pl

corpora: prolog .venv/installed-test
	$(BIN)/python scripts/build_corpora.py $(MUSIC)

reference: prolog .venv/installed
	$(BIN)/python scripts/reference.py

pictures: prolog chromium .venv/installed-test
	$(BIN)/python scripts/build_pictures.py

chromium:
	@sh scripts/install.sh chromium || echo "Chromium could not be installed, so the tests of the page will be skipped."

prolog:
	@sh scripts/install.sh prolog

$(BIN)/pip:
	@sh scripts/install.sh venv $(PYTHON)
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q pyharm
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@$(BIN)/python -m compileall -q pyharm
	@touch $@ .venv/installed
