# `make bench` measures speed; `make bench PARTS='speed tools'` runs only those parts of bench.c.

BENCH_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/bench/*.c))

$(BUILD)/bench: $(BENCH_OBJECTS) $(TEST_LIBRARY) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

.PHONY: bench
bench: all $(BUILD)/bench
	@ROOT="$(CURDIR)" PATH="$(abspath $(BUILD))/bin:$$PATH" $(BUILD)/bench $(PARTS)
