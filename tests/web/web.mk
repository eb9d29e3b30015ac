# `make test-web` drives the built page in real browsers; see tests/README.md.

WEB_TESTS := $(wildcard tests/web/$(or $(CASE),*).test.ts)

# Here they find their packages.
WEB_TEST_SCRIPTS := $(NPM)/tests/web
WEB_ENVIRONMENT = ROOT="$(CURDIR)" BUILD="$(abspath $(BUILD))" PATH="$(abspath $(BUILD))/bin:$$PATH"

.PHONY: test-web web-ready bench-web web-picture

web-ready: ready web
	@$(ENSURE) chromium firefox-esr
	@rm -rf $(WEB_TEST_SCRIPTS)
	@$(ESBUILD) --platform=node --packages=external tests/web/*.ts --outdir=$(WEB_TEST_SCRIPTS)

test-web: web-ready $(BUILD)/tests/regression/test_mp5
	@$(WEB_ENVIRONMENT) node --test --test-concurrency=1 --test-reporter=spec \
		$(or $(WEB_TESTS:tests/web/%.ts=$(WEB_TEST_SCRIPTS)/%.js),$(error no test is called $(CASE)))

bench-web: web-ready
	@$(WEB_ENVIRONMENT) node $(WEB_TEST_SCRIPTS)/bench.js

web-picture: web-ready
	@$(WEB_ENVIRONMENT) node $(WEB_TEST_SCRIPTS)/picture.js docs/images/web.png
