# Fuzzing, with clang's libFuzzer under ASan and UBSan.  `make fuzz` runs each tests/fuzz/fuzz_NAME.c
# for FUZZ_SECONDS, and `make fuzz-NAME` runs one.  A target may have a dictionary, NAME.dict, and
# may set FUZZ_SEEDS_NAME (files to start from) and FUZZ_SOURCES_NAME (if not the whole library).
# The corpus grows in build/fuzz/NAME/corpus.  A finding is saved beside it; to repeat one, give it
# to build/fuzz/fuzz_NAME.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_OPTIONS ?= -max_len=4096 -timeout=20 -rss_limit_mb=1024
FUZZ := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION

FUZZ_SOURCES_assembler := $(wildcard smal/*/*.c) $(BUILD)/system_files.c tests/support/smal_rules.c
FUZZ_SEEDS_assembler = $(shell find tests/conformance programs -name '*.[aho]' -o -name '*.inc')

.PHONY: fuzz $(FUZZ_NAMES:%=fuzz-%)
fuzz: $(FUZZ_NAMES:%=fuzz-%)

$(FUZZ)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(COMPILE_FLAGS) $(FUZZ_CFLAGS) -MMD -MP -c $< -o $@

fuzz_sources = tests/fuzz/fuzz_$1.c $(or $(FUZZ_SOURCES_$1),$(CORE_SOURCES) $(COMMON_SOURCES) $(BUILD)/system_files.c)
fuzz_objects = $(patsubst %.c,$(FUZZ)/obj/%.o,$(call fuzz_sources,$1))
$(foreach name,$(FUZZ_NAMES),$(eval $(FUZZ)/fuzz_$(name): $(call fuzz_objects,$(name))))

$(FUZZ_NAMES:%=$(FUZZ)/fuzz_%):
	$(FUZZ_CC) $(FUZZ_CFLAGS) $(LDFLAGS) $^ $(CORE_LIBS) -o $@

$(FUZZ_NAMES:%=fuzz-%): fuzz-%: $(FUZZ)/fuzz_%
	@mkdir -p $(FUZZ)/$*/corpus $(FUZZ)/$*/seeds
	@n=0; for seed in $(FUZZ_SEEDS_$*) ''; do \
		[ -z "$$seed" ] || cp "$$seed" $(FUZZ)/$*/seeds/$$((n += 1)); \
	done
	$< $(FUZZ_OPTIONS) -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=$(FUZZ)/$*/ \
		$(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) $(FUZZ)/$*/corpus $(FUZZ)/$*/seeds

-include $(wildcard $(FUZZ)/obj/*/*/*.d $(FUZZ)/obj/*/*/*/*.d)
