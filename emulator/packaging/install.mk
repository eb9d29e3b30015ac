# `make install`, `uninstall`, `dist`, `deb` and `autograder`; see docs/install.md.  Paths reach the scripts through
# the environment, so that they need no quoting.

PACKAGE := hawk-toolchain
PREFIX ?= /usr/local
VIMDIR ?= $(PREFIX)/share/vim/vimfiles
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export VIMDIR := $(VIMDIR)

PACKAGING = PACKAGE=$(PACKAGE) VERSION=$(VERSION) BUILD='$(BUILD)' sh emulator/packaging

.PHONY: install uninstall dist deb autograder

install: all
	@$(PACKAGING)/files.sh install

uninstall:
	@$(PACKAGING)/files.sh uninstall

dist:
	@$(PACKAGING)/dist.sh

autograder: export SPEC := $(SPEC)
autograder: dist
	@$(PACKAGING)/autograder.sh

deb: all
	@$(PACKAGING)/deb.sh
