# The Hawk toolchain.  `make` builds into build/bin, `make run` plays Life, `make test` tests.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes

# No _XOPEN_SOURCE: the BSDs take it as an order to hide all else, such as SIGWINCH.
FEATURES := -D_GNU_SOURCE -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
LANGUAGE := -std=c11 $(FEATURES) -DHAWK_VERSION='"$(VERSION)"'
INCLUDES := -I. -Iemulator

# What the compiler builds for, which need not be the system that it runs on.
TARGET_MACROS := $(shell $(CC) $(CFLAGS) -dM -E -x c /dev/null 2>/dev/null)
if_target = $(if $(filter $1,$(TARGET_MACROS)),$2,$3)

# The x87 unit rounds each result twice, and so would make the Hawk's FPU differ in a last bit.
ARITHMETIC := $(call if_target,__i386__,-msse2 -mfpmath=sse)

COMPILE_FLAGS = $(LANGUAGE) $(ARITHMETIC) $(INCLUDES) $(CPPFLAGS)

LIBRARY_FLAGS = PKG_CONFIG='$(PKG_CONFIG)' sh emulator/packaging/library.sh
library_flags = $(patsubst -I%,-isystem %,$(shell $(LIBRARY_FLAGS) --cflags $1))
library = $(shell $(LIBRARY_FLAGS) --libs $1)

# The core needs only C's own library, whose iconv macOS keeps apart.
CORE_LIBS := -lm $(call if_target,__APPLE__,-liconv)
HAWK_CFLAGS = $(call library_flags,ncursesw libedit jansson libarchive)
HAWK_LIBS = $(call library,ncursesw libedit jansson libarchive) $(CORE_LIBS) -pthread

sources_in = $(wildcard $(foreach folder,$1,$(folder)/*.c $(folder)/*/*.c $(folder)/*/*/*.c))
objects_of = $(1:%.c=$(BUILD)/obj/%.o)

CORE_PARTS := base machine program history checks profile debugger report console language
CORE_SOURCES := $(call sources_in,smal $(CORE_PARTS:%=emulator/%))
SYSTEM_FILES := $(sort $(wildcard programs/system/*.*))
MAINS := $(wildcard emulator/front/cli/*_main.c)

# What all three commands have besides the core.  Like the core, it needs only a C compiler.
COMMON_SOURCES := $(call sources_in,emulator/posix) \
	$(addprefix emulator/front/cli/,command_line.c errors.c image_outputs.c warning_switches.c)

# The rest is for `hawk` alone, and may use ncurses, libedit, jansson and libarchive.
FRONT_SOURCES := $(filter-out $(MAINS) $(COMMON_SOURCES) emulator/front/web/%, \
	$(call sources_in,emulator/front))

CORE_LIBRARY := $(BUILD)/libhawk.a
FRONT_LIBRARY := $(BUILD)/libfront.a
COMMON_OBJECTS := $(call objects_of,$(COMMON_SOURCES))

# Everything but the mains, in the order of linking.
LIBRARIES := $(COMMON_OBJECTS) $(FRONT_LIBRARY) $(CORE_LIBRARY)

COMMANDS := $(MAINS:emulator/front/cli/%_main.c=$(BUILD)/bin/%)
HAWK := $(BUILD)/bin/hawk

BUILD_NEEDS := compiler pkg-config ncurses libedit jansson libarchive
ENSURE = CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' CPPFLAGS='$(CPPFLAGS)' LDFLAGS='$(LDFLAGS)' sh emulator/packaging/packages.sh

.PHONY: all objects ready run run-chess run-battleships clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/libraries-found $(COMMANDS) $(BUILD)/bin/smal32

# Says what to install before the compiler can stumble on a missing header.
$(BUILD)/libraries-found: emulator/packaging/packages.sh
	@$(ENSURE) --check $(filter-out pkg-config,$(BUILD_NEEDS))
	@mkdir -p $(@D) && touch $@

HAWK_OBJECTS := $(call objects_of,$(FRONT_SOURCES) emulator/front/cli/hawk_main.c)
$(HAWK_OBJECTS): COMPILE_FLAGS += $(HAWK_CFLAGS)
$(HAWK_OBJECTS): | $(BUILD)/libraries-found

# Compiles all the commands' sources, for a system whose libraries are not here to link with.
objects: $(call objects_of,$(CORE_SOURCES) $(COMMON_SOURCES) $(FRONT_SOURCES) $(MAINS))

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) $(WARNINGS) $(CFLAGS) $(TUNING) -MMD -MP -c $< -o $@

# These passes of gcc's would merge the fast loop's jumps, which the host predicts better apart,
# and move its operands through vector registers.
if_accepted = $(shell $(CC) -Werror $1 -fsyntax-only -x c /dev/null 2>/dev/null && echo $1)
$(BUILD)/obj/emulator/machine/engine/fast_loop.o: TUNING = $(call if_accepted,-fno-gcse -fno-crossjumping -fno-tree-vectorize)

# The folder is a prerequisite so that removing a file is noticed too.
$(BUILD)/system_files.c: emulator/program/embed.sh programs/system $(SYSTEM_FILES)
	@mkdir -p $(@D)
	sh emulator/program/embed.sh $(SYSTEM_FILES) > $@

$(BUILD)/obj/system_files.o: $(BUILD)/system_files.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE_FLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# Again the folders are prerequisites, so that a source that is removed leaves its archive.
$(CORE_LIBRARY): $(call objects_of,$(CORE_SOURCES)) $(BUILD)/obj/system_files.o $(dir $(CORE_SOURCES))
$(FRONT_LIBRARY): $(call objects_of,$(FRONT_SOURCES)) $(dir $(FRONT_SOURCES))
$(CORE_LIBRARY) $(FRONT_LIBRARY):
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

$(HAWK): $(BUILD)/obj/emulator/front/cli/hawk_main.o $(LIBRARIES)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HAWK_LIBS) -o $@

$(BUILD)/bin/%: $(BUILD)/obj/emulator/front/cli/%_main.o $(COMMON_OBJECTS) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CORE_LIBS) -o $@

$(BUILD)/bin/smal32: $(BUILD)/bin/smal
	ln -sf smal $@

# Only the `run` targets and `test` install anything.  The build is a make of its own so that it sees the
# libraries that have just arrived.
ready:
	@$(ENSURE) $(BUILD_NEEDS)
	@$(MAKE) -s -j$(JOBS) all

run: ready
	@if [ -t 0 ] && [ -t 1 ]; then $(HAWK) run programs/mp5; else \
		keys=; for generation in 0 1 2 3; do \
			echo "Generation $$generation:"; \
			$(HAWK) run programs/mp5 --headless --type "$$keys" || exit; \
			keys="$$keys  "; \
		done; \
	fi

run-chess: ready
	@$(HAWK) run programs/chess --in programs/chess/chess.txt --out $(BUILD)/chess.html
	@echo "The page is $(BUILD)/chess.html"

run-battleships: ready
	@$(HAWK) run programs/battleships

clean:
	rm -rf $(BUILD)

include emulator/packaging/install.mk
include emulator/front/typescript/typescript.mk
include emulator/front/vscode/vscode.mk
include emulator/front/web/web.mk
include tests/tests.mk
include tests/lint/lint.mk
include tests/conformance/vectors.mk
include tests/bench/bench.mk
include tests/web/web.mk
include tests/fuzz/fuzz.mk
include tests/editors/editors.mk

-include $(wildcard $(BUILD)/obj/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d \
	$(BUILD)/obj/*/*/*/*/*.d)
