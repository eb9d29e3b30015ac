# `make install`, `uninstall`, `dist` and `deb`; see docs/install.md.  Paths reach the scripts through
# the environment, so that they need no quoting.

PACKAGE := hawk-toolchain
PREFIX ?= /usr/local
VIMDIR ?= $(PREFIX)/share/vim/vimfiles
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export VIMDIR := $(VIMDIR)

PACKAGING = PACKAGE=$(PACKAGE) VERSION=$(VERSION) BUILD='$(BUILD)' sh emulator/packaging

.PHONY: install uninstall dist deb

install: all
	@$(PACKAGING)/files.sh install

uninstall:
	@$(PACKAGING)/files.sh uninstall

dist:
	@$(PACKAGING)/dist.sh

deb: all
	@$(PACKAGING)/deb.sh
