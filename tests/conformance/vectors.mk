# `make vectors` runs the CPU's conformance cases with no library but C's, and so suits a
# cross-compiler.  RUNNER is the emulator for the result; see .ci/aarch64.

VECTOR_OBJECTS := $(call objects_of,tests/conformance/vectors.c tests/support/cpu_vectors.c)

$(BUILD)/vectors: $(VECTOR_OBJECTS) $(COMMON_OBJECTS) $(CORE_LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CORE_LIBS) -o $@

.PHONY: vectors
vectors: $(BUILD)/vectors
	$(RUNNER) $<
