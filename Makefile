PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-exports check-gpu lint tasksets bench results

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/styleicl compare --preset quick --output-dir runs/demo

results: install
	$(BIN)/python -m experiments.run $(ARGS)
	$(BIN)/python -m experiments.page

# make model-1.7b, model-360m or model-135m trains a built-in model, and resumes after a stop.
model-%: install
	$(BIN)/python -m experiments.ship $* $(ARGS)

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(ARGS)

# Needs PostgreSQL's server, LibreOffice Calc and Java.
test-exports: install
	$(BIN)/pip install --constraint constraints.txt pyspark
	$(BIN)/pytest -s tests/exports/engines.py $(ARGS)

check-gpu: install
	$(BIN)/python -m benchmarks.check_gpu $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The packages that the task sets are made from stay apart from styleicl's own.
.venv-tasksets/installed: tasksets/requirements.txt
	$(PYTHON) -m venv .venv-tasksets
	.venv-tasksets/bin/pip install --requirement $<
	touch $@

tasksets: .venv-tasksets/installed
	.venv-tasksets/bin/python -m tasksets.build $(ARGS)

# So do the tools that it is timed against.
.venv-bench/installed: benchmarks/requirements.txt pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install --constraint constraints.txt --editable . --requirement $<
	touch $@

bench: .venv-bench/installed
	.venv-bench/bin/python -m benchmarks.speed $(ARGS)
