# `make test-editors` tries the extension and the servers in real editors; see tests/README.md.
# It is no part of `make test`, which needs no Node.

EDITORS := build/editors
EDITOR_TESTS := $(wildcard tests/editors/$(or $(CASE),*).test.ts)

# Here they find their packages.
EDITOR_SCRIPTS := $(NPM)/tests/editors
EDITOR_ENVIRONMENT = ROOT="$(CURDIR)" BUILD="$(abspath $(BUILD))" \
	PATH="$(abspath $(BUILD))/bin:$(CURDIR)/$(EDITORS)/bin:$$PATH"

.PHONY: test-editors editors-picture editors-ready

editors-ready: ready $(VSIX)
	@$(ENSURE) chromium tmux eglot
	@sh tests/editors/install.sh "$(CURDIR)/$(EDITORS)"
	@rm -rf $(EDITOR_SCRIPTS)
	@$(ESBUILD) --platform=node --packages=external tests/editors/*.test.ts tests/editors/picture.ts \
		--outdir=$(EDITOR_SCRIPTS)

test-editors: editors-ready
	@$(EDITOR_ENVIRONMENT) node --test --test-concurrency=1 --test-reporter=spec \
		$(or $(EDITOR_TESTS:tests/editors/%.ts=$(EDITOR_SCRIPTS)/%.js),$(error no test is called $(CASE)))

editors-picture: editors-ready
	@$(ENSURE) pngquant
	@$(EDITOR_ENVIRONMENT) node $(EDITOR_SCRIPTS)/picture.js $(BUILD)/screenshots/picture.png
	@pngquant --force --nofs --strip --output docs/images/vscode.png $(BUILD)/screenshots/picture.png
