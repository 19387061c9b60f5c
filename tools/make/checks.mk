# The checks beyond a problem's own tests.

FUZZ_SECONDS ?= 60

.PHONY: test-browser lint fuzz

SUITES += shared

test-browser: all ## drive the replay page in Chromium and Firefox (needs npm and one of them)
	sh tests/browser/run.sh $(BUILD)

# The example mouse of docs/referee.md, which no ZIP holds.
$(BUILD)/tests/referee: | $(BUILD)/starter
$(BUILD)/starter: micromouse/examples/starter.c $(BUILD)/settings
	$(call step,compile,$<)
	$(COMPILE_C) $< -o $@

CODE  := $(filter-out roguelike_step/golf%,$(filter %.cpp %.hpp,$(TREE)))
C     := dungeon_dp/c/dungeon_dp.c
TIDY  := $(addprefix tidy/,$(filter %.cpp,$(CODE)) $(C))

lint: $(TIDY) ## run clang-tidy, clang-format and shellcheck
	clang-format --dry-run --Werror $(CODE) $(C) $(wildcard micromouse/examples/*.c)
	shellcheck .ci/run $(filter %.sh,$(TREE))

$(TIDY): tidy/%: % $(BUILD)/googletest/cflags $(PAGE)
	$(call say,tidy,$<)
	clang-tidy --quiet $< -- $(if $(filter %.c,$<),-std=c99,$(LANGUAGE) $(TEST_FLAGS))

$(BUILD)/fuzz/cave: $(call sources,dungeon_dp)
$(BUILD)/fuzz/maze: $(call sources,micromouse/referee) $(PAGE)
$(BUILD)/fuzz/cave $(BUILD)/fuzz/maze: $(BUILD)/fuzz/%: tests/fuzz/%.cpp $(call sources,shared) $(filter %.hpp,$(CODE))
	$(call step,compile,$<) $@-corpus
	clang++ $(LANGUAGE) -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all $(filter %.cpp,$^) -o $@

FUZZ = -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/
fuzz: $(BUILD)/fuzz/cave $(BUILD)/fuzz/maze ## fuzz the two readers for FUZZ_SECONDS each (needs clang++)
	$(BUILD)/fuzz/cave $(FUZZ) $(BUILD)/fuzz/cave-corpus dungeon_dp/examples
	$(BUILD)/fuzz/maze $(FUZZ) $(BUILD)/fuzz/maze-corpus micromouse/examples
