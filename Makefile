# Uses uv from the PATH, or else installs one for this checkout alone.
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
PYTHON ?= python3
RUN := $(UV) run --frozen

.PHONY: serve test lint schema

serve: $(UV)
	$(RUN) --no-dev fatewright serve $(ARGS)

test: $(UV)
	$(RUN) pytest -n auto --dist loadfile $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy --strict
	$(RUN) lint-imports

schema: $(UV)
	$(RUN) fatewright schemas

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
