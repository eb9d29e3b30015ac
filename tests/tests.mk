# Tests.  Each tests/FOLDER/test_NAME.c is one cmocka program; `make test-NAME` runs it.

TEST_SOURCES := $(wildcard tests/*/test_*.c)
TEST_NAMES := $(patsubst test_%.c,%,$(notdir $(TEST_SOURCES)))
TEST_HELPERS := $(filter-out $(TEST_SOURCES), \
	$(wildcard tests/support/*.c tests/reference/*.c tests/regression/*.c))
TEST_LIBRARY := $(BUILD)/libtest.a
TEST_LIBS = $(call library,cmocka,-lcmocka) $(HAWK_LIBS)

.PHONY: test run-tests

$(BUILD)/obj/tests/%.o: COMPILE_FLAGS += $(call library_flags,cmocka) $(HAWK_CFLAGS)

$(TEST_LIBRARY): $(TEST_HELPERS:%.c=$(BUILD)/obj/%.o)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_LIBRARY) $(LIBRARIES)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

define test_rule
.PHONY: test-$(patsubst test_%.c,%,$(notdir $1))
test-$(patsubst test_%.c,%,$(notdir $1)): $(BUILD)/$(1:.c=) all
	@ROOT="$$(CURDIR)" BUILD="$$(BUILD)" PATH="$$(abspath $$(BUILD))/bin:$$$$PATH" $$< 2>&1
endef
$(foreach source,$(TEST_SOURCES),$(eval $(call test_rule,$(source))))

run-tests: $(TEST_NAMES:%=test-%)

test:
	@$(ENSURE) $(BUILD_NEEDS) cmocka tmux
	@$(MAKE) --no-print-directory -k -j$(JOBS) $(if $(filter output-sync,$(.FEATURES)),-O) run-tests
