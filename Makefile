PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo shop test lint bench serve studio

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tallyloom needs Python 3.11 or newer: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

# make demo DEMO=zh gives the Chinese shop.
DEMO ?= en
QUESTION_en := How did sales go, by month and by category?
QUESTION_zh := 按月和按品类看，销售情况怎么样？

demo: install
	$(BIN)/python -m tallyloom.examples demo/$(DEMO) --language $(DEMO)
	$(BIN)/tallyloom ask "$(QUESTION_$(DEMO))" --file demo/$(DEMO)/orders.csv --file demo/$(DEMO)/catalogue.csv --out demo/report.html

# A storefront with the shopping assistant, on ports 8080 and 8081. DEMO=zh works here too.
shop: install
	$(BIN)/python -m tallyloom.examples.storefront --language $(DEMO)

# The real MCP filesystem server, for the tests. Without npm they skip.
tests/support/node/node_modules: tests/support/node/package-lock.json
	if command -v npm >/dev/null; then npm ci --prefix tests/support/node --ignore-scripts --no-audit --no-fund; fi

test: install tests/support/node/node_modules
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/lint-imports

bench: install tests/support/node/node_modules
	$(BIN)/python -m benchmarks $(if $(DATA),--data "$(DATA)") $(if $(GGUF),--gguf "$(GGUF)") $(if $(ONLY),--only $(ONLY))

serve: install
	$(BIN)/tallyloom serve

studio: install
	LANGGRAPH_CLI_NO_ANALYTICS=1 $(BIN)/langgraph dev
