# `make vectors` runs the CPU's conformance cases with no library but C's, and so suits a
# cross-compiler.  RUNNER is the emulator for the result; see .ci/aarch64.

VECTOR_SOURCES := tests/conformance/vectors.c tests/support/cpu_vectors.c \
	emulator/posix/files.c emulator/base/allocation.c \
	$(wildcard emulator/machine/*.c emulator/machine/*/*.c)

$(BUILD)/vectors: $(VECTOR_SOURCES:%.c=$(BUILD)/obj/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -lm -o $@

.PHONY: vectors
vectors: $(BUILD)/vectors
	$(RUNNER) $<
