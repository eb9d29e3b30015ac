# Fuzzing, with clang's libFuzzer under ASan and UBSan.  Each tests/fuzz/fuzz_NAME.c is a fuzzer, and
# is linked with the core, and with any file of tests/support whose header it includes.  One that
# tries a front end names its sources in FUZZ_FRONT_NAME, and is linked with those and with jansson.
#
#     make fuzz                   runs each for FUZZ_SECONDS; its corpus grows in build/fuzz/NAME/corpus
#     make fuzz-NAME              runs one
#     make fuzz FUZZ_RUNS=3000    gives each that many inputs, from a fixed seed and no saved corpus
#
# A fuzzer starts from the files in tests/fuzz/NAME/ and in FUZZ_SEEDS_NAME, and takes words from
# tests/fuzz/NAME.dict.  All three are optional.  An input that fails is saved in build/fuzz/NAME/;
# to repeat the failure, give that file to build/fuzz/fuzz_NAME.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_CFLAGS ?= -O1 -g
FUZZ_OPTIONS ?= -max_len=4096 -timeout=20 -rss_limit_mb=1024

FUZZ := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_INSTRUMENTS := -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION

# Instrumenting every forced copy of the instructions' effects would take clang several minutes, so
# that attribute becomes one that changes no code.
FUZZ_INSTRUMENTS += -Dalways_inline=unused

FUZZ_FRONT_framing = $(call sources_in,emulator/front/protocol)
FUZZ_FRONT_dap = $(call sources_in,emulator/front/protocol emulator/front/dap) emulator/posix/pacer.c
FUZZ_FRONT_lsp = $(FUZZ_FRONT_framing) $(filter-out %/serving.c,$(call sources_in,emulator/front/lsp))

FUZZ_SEEDS_assembler = $(shell find tests/conformance programs -name '*.[aho]' -o -name '*.inc')
FUZZ_SEEDS_console = $(wildcard programs/mp5-spec/*.spec)
FUZZ_SEEDS_loader = $(shell find tests/conformance -name '*.o')

# A counted run takes no hints from comparisons, which include addresses that differ from run to run.
ifdef FUZZ_RUNS
FUZZ_EXTENT = -runs=$(FUZZ_RUNS) -seed=1 -reload=0 -use_cmp=0
FUZZ_CORPUS = $(FUZZ)/$*/seeds

# Each of its inputs builds a program with the monitor, and so takes far longer than the others'.
fuzz-dap: FUZZ_EXTENT += -runs=100
else
FUZZ_EXTENT = -max_total_time=$(FUZZ_SECONDS)
FUZZ_CORPUS = $(FUZZ)/$*/corpus $(FUZZ)/$*/seeds
endif

.PHONY: fuzz $(FUZZ_NAMES:%=fuzz-%)
fuzz: $(FUZZ_NAMES:%=fuzz-%)

$(FUZZ)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(COMPILE_FLAGS) $(call library_flags,jansson) $(WARNINGS) $(FUZZ_CFLAGS) \
		$(FUZZ_INSTRUMENTS) -MMD -MP -c $< -o $@

FUZZ_LIBRARY_SOURCES := $(CORE_SOURCES) $(BUILD)/system_files.c
$(FUZZ)/libhawk.a: $(FUZZ_LIBRARY_SOURCES:%.c=$(FUZZ)/obj/%.o) $(dir $(CORE_SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $(filter %.o,$^)

support_for = $(wildcard $(shell sed -n 's|^.include "\(tests/support/.*\)\.h"|\1.c|p' $1))
fuzz_objects = $(patsubst %.c,$(FUZZ)/obj/%.o,$1 $(call support_for,$1))
$(foreach name,$(FUZZ_NAMES), \
	$(eval $(FUZZ)/fuzz_$(name): $(call fuzz_objects,tests/fuzz/fuzz_$(name).c $(FUZZ_FRONT_$(name)))))

$(FUZZ_NAMES:%=$(FUZZ)/fuzz_%): $(FUZZ)/fuzz_%: $(FUZZ)/libhawk.a
	$(FUZZ_CC) $(FUZZ_CFLAGS) $(FUZZ_INSTRUMENTS) $(LDFLAGS) $(filter %.o,$^) $< $(CORE_LIBS) \
		$(if $(FUZZ_FRONT_$*),$(call library,jansson)) -o $@

# The copies of the seeds are numbered, since many have the same name.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: $(FUZZ)/fuzz_%
	@rm -rf $(FUZZ)/$*/seeds
	@mkdir -p $(FUZZ_CORPUS)
	@set -- $(sort $(wildcard tests/fuzz/$*/*) $(FUZZ_SEEDS_$*)); n=0; \
		for seed; do cp "$$seed" $(FUZZ)/$*/seeds/$$((n += 1)) || exit; done
	$< $(FUZZ_OPTIONS) $(FUZZ_EXTENT) -artifact_prefix=$(FUZZ)/$*/ \
		$(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) $(FUZZ_CORPUS)

-include $(wildcard $(FUZZ)/obj/*/*/*.d $(FUZZ)/obj/*/*/*/*.d $(FUZZ)/obj/*/*/*/*/*.d)
