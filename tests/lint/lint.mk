# `make format` lays out the C, and `make lint` runs every linter.

C_FILES = $(shell find smal emulator -name '*.[ch]') $(wildcard tests/*/*.[ch])
SCRIPTS = $(wildcard .ci/* emulator/*/*.sh emulator/*/*.bash emulator/packaging/gradescope/* tests/*.sh tests/*/*.sh \
	tests/commands/*/*.sh tests/commands/*/*.bash)
LINTERS := check-format check-layers check-core check-type-names check-linters check-scripts check-tidy

.PHONY: format lint $(LINTERS)

lint: $(LINTERS)

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

check-layers:
	@sh tests/lint/layers.sh

check-core: $(CORE_LIBRARY)
	@sh tests/lint/core.sh $<

check-type-names:
	@sh tests/lint/type-names.sh

check-linters:
	@CC='$(CC)' sh tests/lint/self-test.sh

check-scripts:
	@shellcheck $(SCRIPTS)

# `make tidy/PATH.c` checks one file.
tidy/%: %
	@clang-tidy --quiet $< -- $(COMPILE_FLAGS) $(HAWK_CFLAGS) $(call library_flags,cmocka)

check-tidy: $(addprefix tidy/,$(filter %.c,$(C_FILES)))
