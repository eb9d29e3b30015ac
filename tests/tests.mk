# Tests; see tests/README.md.  `make test-NAME` runs the cmocka program tests/*/test_NAME.c and the
# cases in tests/commands/NAME/, whichever there are.

TEST_SOURCES := $(wildcard tests/*/test_*.c)
CASE_FOLDERS := $(notdir $(patsubst %/.,%,$(wildcard tests/commands/*/.)))
TEST_NAMES := $(sort $(patsubst test_%.c,%,$(notdir $(TEST_SOURCES))) $(CASE_FOLDERS))
TEST_HELPERS := $(filter-out $(TEST_SOURCES), \
	$(wildcard tests/support/*.c tests/reference/*.c tests/regression/*.c))
TEST_LIBRARY := $(BUILD)/libtest.a
TEST_LIBS = $(call library,cmocka) $(HAWK_LIBS)

.PHONY: test run-tests $(TEST_NAMES:%=test-%) $(CASE_FOLDERS:%=cases-%) $(CASE_FOLDERS:%=record-%)

$(BUILD)/obj/tests/%.o: COMPILE_FLAGS += $(call library_flags,cmocka) $(HAWK_CFLAGS)

$(TEST_LIBRARY): $(TEST_HELPERS:%.c=$(BUILD)/obj/%.o)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_LIBRARY) $(LIBRARIES)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

TEST_ENVIRONMENT = ROOT="$(CURDIR)" BUILD="$(BUILD)" \
	PATH="$(abspath $(BUILD))/bin:$(abspath $(BUILD))/tests/commands:$$PATH"
RUN_CASES := $(BUILD)/tests/commands/run_cases
CASE_PATTERN = $(if $(CASE),'$(CASE)')

define program_rule
.PHONY: program-$2
test-$2: $(if $(and $(CASE),$(filter $2,$(CASE_FOLDERS))),,program-$2)
program-$2: $(BUILD)/$(1:.c=) all
	@$$(TEST_ENVIRONMENT) $$< 2>&1
endef
$(foreach source,$(TEST_SOURCES), \
	$(eval $(call program_rule,$(source),$(patsubst test_%.c,%,$(notdir $(source))))))

$(CASE_FOLDERS:%=test-%): test-%: cases-%

$(CASE_FOLDERS:%=cases-%): cases-%: $(RUN_CASES) all
	@$(TEST_ENVIRONMENT) $< tests/commands/$* $(CASE_PATTERN) 2>&1

$(CASE_FOLDERS:%=record-%): record-%: $(RUN_CASES) all
	@$(TEST_ENVIRONMENT) $< --record tests/commands/$* $(CASE_PATTERN) 2>&1

# The folders named smal_* may run this too.
$(foreach folder,$(filter smal_%,$(CASE_FOLDERS)),cases-$(folder) record-$(folder)): \
	$(BUILD)/tests/commands/smal_dump

cases-linker record-linker: $(BUILD)/tests/commands/toy_link

# Downloads are made by the tool that students use, and hostile ones by our own.
.PHONY: archivers
cases-class record-class: archivers $(BUILD)/tests/commands/pack
archivers:
	@$(ENSURE) zip

# Images are read back by other people's tools.
IMAGE_READERS := iverilog objcopy
.PHONY: image-readers
cases-image record-image program-docs: image-readers
image-readers:
	@$(ENSURE) $(IMAGE_READERS)

PLANTED_BUGS := $(BUILD)/tests/commands/test_planted_bugs
cases-planted_bugs record-planted_bugs: $(PLANTED_BUGS)

# See tests/commands/planted_bugs/README.md.  FOLDER names another set of programs.
.PHONY: planted-bugs-table planted-bugs-totals planted-bugs-record
planted-bugs-table planted-bugs-totals planted-bugs-record: planted-bugs-%: $(PLANTED_BUGS) all
	@$(TEST_ENVIRONMENT) $< --$* $(if $(FOLDER),'$(FOLDER)')

# The longest goes first, so that no processor is left waiting for it at the end.
run-tests: program-planted_bugs $(TEST_NAMES:%=test-%)

test:
	@$(ENSURE) $(BUILD_NEEDS) cmocka tmux tic zip $(IMAGE_READERS)
	@$(MAKE) --no-print-directory -k -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),-O) run-tests
