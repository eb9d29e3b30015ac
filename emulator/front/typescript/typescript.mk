# What all the TypeScript shares: its packages, its bundler, and `make lint-typescript`.
#
# The packages are installed in build/npm, so that no node_modules lies among the sources.  That
# folder does not follow BUILD, since tsconfig.json names it.  Each folder of TypeScript has a
# tsconfig.json that extends the one here, which is all that it needs to be checked.
#
# To add or update a package, edit package.json and run `make npm-lock`.

TOOLING := emulator/front/typescript
NPM := build/npm
NPM_BIN := $(NPM)/node_modules/.bin
NPM_PACKAGES := $(NPM)/installed

TYPESCRIPT_PROJECTS := $(filter-out $(TOOLING)/%, \
	$(wildcard emulator/front/*/tsconfig.json tests/*/tsconfig.json))
BIOME = $(NPM_BIN)/biome $1 --config-path=$(TOOLING)/biome-settings.json $(TOOLING) $(dir $(TYPESCRIPT_PROJECTS))

# The paths in tsconfig.json lead to declarations, so the bundler must not see them.
ESBUILD := NODE_PATH=$(NPM)/node_modules $(NPM_BIN)/esbuild --bundle --log-level=warning \
	--tsconfig-raw='{"compilerOptions": {"strict": true}}'

# $(NOTICES) METAFILE prints the licence of each package in a bundle.
NOTICES := node $(NPM)/notices.cjs

.PHONY: npm-lock lint-typescript format-typescript

$(NPM_PACKAGES): $(TOOLING)/package.json $(TOOLING)/package-lock.json $(TOOLING)/.npmrc
	@$(ENSURE) node npm
	@mkdir -p $(NPM) && cp $^ $(NPM)
	cd $(NPM) && npm ci --loglevel=error
	@touch $@

npm-lock:
	@$(ENSURE) node npm
	cd $(TOOLING) && npm install --package-lock-only

$(NPM)/notices.cjs: $(TOOLING)/notices.ts $(NPM_PACKAGES)
	@$(ESBUILD) --platform=node $< --outfile=$@

lint-typescript: $(NPM_PACKAGES)
	@for project in $(TYPESCRIPT_PROJECTS); do $(NPM_BIN)/tsc -p $$project || exit; done
	@$(call BIOME,ci --error-on-warnings)

format-typescript: $(NPM_PACKAGES)
	@$(call BIOME,check --write)
