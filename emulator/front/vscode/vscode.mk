# `make vsix` packages the extension for VS Code; see docs/editors.md.

EXTENSION := emulator/front/vscode
EXTENSION_ASSETS := $(addprefix $(EXTENSION)/,README.md language-configuration.json smal.tmLanguage.json)
VSIX := $(BUILD)/hawk.vsix
VSIX_STAGE := $(BUILD)/vsix

.PHONY: vsix

vsix: $(VSIX)

# The extension has the toolchain's version.
$(VSIX): $(wildcard $(EXTENSION)/*) Makefile $(NPM)/notices.cjs
	@rm -rf $(VSIX_STAGE) && mkdir -p $(VSIX_STAGE)
	@cp $(EXTENSION_ASSETS) $(VSIX_STAGE)
	@sed 's/"version": "0.0.0"/"version": "$(VERSION)"/' $(EXTENSION)/package.json >$(VSIX_STAGE)/package.json
	@$(ESBUILD) --platform=node --target=node20 --external:vscode --minify $(EXTENSION)/extension.ts \
		--outfile=$(VSIX_STAGE)/extension.js --metafile=$(VSIX_STAGE).json
	@$(NOTICES) $(VSIX_STAGE).json >$(VSIX_STAGE)/ThirdPartyNotices.txt
	@cd $(VSIX_STAGE) && "$(CURDIR)/$(NPM_BIN)/vsce" package --no-dependencies --skip-license \
		--allow-missing-repository --out ../hawk.vsix.new >/dev/null
	@mv -f $@.new $@
	@echo "Made $@"
