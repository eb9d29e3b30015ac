# `make format` lays out the C, and `make lint` runs every linter.

C_FILES = $(wildcard smal/*.h smal/*/*.[ch] emulator/*.h emulator/*/*.[ch] emulator/*/*/*.[ch] tests/*/*.[ch])

.PHONY: format lint check-format

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

# `make tidy/PATH.c` checks one file.
tidy/%: %
	@clang-tidy --quiet $< -- $(COMPILE_FLAGS) $(HAWK_CFLAGS) $(call library_flags,cmocka)

lint: check-format $(addprefix tidy/,$(filter %.c,$(C_FILES)))
	shellcheck $(wildcard .ci/* emulator/*/*.sh emulator/*/*.bash tests/*/*.sh)
