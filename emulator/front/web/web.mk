# `make web` builds the web page, which is one file; see docs/web.md.

WEB := emulator/front/web
WEB_PAGE := $(BUILD)/web/hawk.html
WEB_STAGE := $(BUILD)/web-parts

# ---- The core, as WebAssembly ----

WASM_CC ?= clang-19
WASI_INCLUDE ?= /usr/include/wasm32-wasi
WASI_LICENCE ?= /usr/share/doc/wasi-libc/copyright
WASM_CFLAGS ?= -O2
WASM_TARGET := --target=wasm32-wasi -mbulk-memory -mexception-handling
WASM_FLAGS := $(WASM_TARGET) -mllvm -wasm-enable-sjlj -nostdlibinc -isystem $(WEB)/core/libc \
	-isystem $(WASI_INCLUDE) $(LANGUAGE) $(INCLUDES) $(WARNINGS)

# With the stack first, to overflow it is a trap, and spoils nothing.
WASM_LINK_FLAGS := -mexec-model=reactor -Wl,--stack-first,-z,stack-size=4194304,--strip-all \
	-Wl,--max-memory=2147483648

WASM_SOURCES := $(CORE_SOURCES) $(call sources_in,$(WEB)/core)
WASM_OBJECTS := $(WASM_SOURCES:%.c=$(WEB_STAGE)/obj/%.o) $(WEB_STAGE)/obj/system_files.o

$(WEB_STAGE)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

$(WEB_STAGE)/obj/system_files.o: $(BUILD)/system_files.c
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) $(WASM_CFLAGS) -c $< -o $@

$(WEB_STAGE)/core.wasm: $(WASM_OBJECTS) $(sort $(dir $(WASM_SOURCES)))
	@$(WASM_CC) $(WASM_TARGET) $(WASM_LINK_FLAGS) $(WASM_OBJECTS) -o $@

-include $(WASM_OBJECTS:.o=.d)

# ---- The page ----

WEB_SCRIPTS := $(shell find $(WEB)/page $(WEB)/worker)
WEB_BUNDLE := $(ESBUILD) --minify --target=es2022 --legal-comments=none

$(WEB_STAGE)/worker.js: $(WEB_SCRIPTS) $(NPM_PACKAGES)
	@$(WEB_BUNDLE) $(WEB)/worker/main.ts --outfile=$@

$(WEB_STAGE)/page.js: $(WEB_SCRIPTS) $(NPM)/notices.cjs
	@$(WEB_BUNDLE) --jsx=automatic --jsx-import-source=preact $(WEB)/page/main.tsx --outfile=$@ \
		--metafile=$(WEB_STAGE)/page.json
	@{ $(NOTICES) $(WEB_STAGE)/page.json && printf '\n======== wasi-libc ========\n\n' && \
		cat $(WASI_LICENCE); } >$(WEB_STAGE)/notices.txt

$(WEB_STAGE)/assemble_page.cjs: $(WEB)/tools/assemble_page.ts $(NPM_PACKAGES)
	@$(ESBUILD) --platform=node $< --outfile=$@

$(WEB_PAGE): $(addprefix $(WEB_STAGE)/,assemble_page.cjs core.wasm worker.js page.js) \
		$(wildcard programs/*/*.* programs/*/*/*.*)
	@mkdir -p $(@D)
	@node $< $(WEB_STAGE) programs >$@.new
	@mv -f $@.new $@

.PHONY: web
web:
	@WASM_CC='$(WASM_CC)' $(ENSURE) wasm-compiler node npm
	@$(MAKE) -s -j$(JOBS) $(WEB_PAGE)
	@echo "Open $(WEB_PAGE) in a browser."
