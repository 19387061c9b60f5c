# `make help` lists the targets. Everything that is built goes under $(BUILD) or dist/.

BUILD    ?= build
CXXFLAGS ?= -O2
PREFIX   ?= /usr/local

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
COMPILE   = $(CXX) -std=c++20 -I. $(CPPFLAGS) $(CXXFLAGS)
LINK      = $(CXX) $(CXXFLAGS) $(LDFLAGS)
objects   = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))
sources   = $(filter-out %/main.cpp %/golf.cpp,$(wildcard $(1)/*.cpp $(1)/*/*.cpp))

# The referee needs POSIX processes, so MinGW builds the three graded programs alone.
GRADED := micromouse dungeon_dp roguelike_step
ifneq (,$(findstring mingw,$(shell $(CXX) -dumpmachine)))
  EXE      := .exe
  PROGRAMS := $(GRADED)
else
  PROGRAMS := $(GRADED) referee
endif

SHARED  := $(call objects,$(call sources,shared))
AGENT   := $(call objects,$(call sources,micromouse/agent))
REFEREE := $(call objects,$(call sources,micromouse/referee))
CAVE    := $(call objects,$(call sources,dungeon_dp))
STEP    := $(call objects,$(call sources,roguelike_step))

.PHONY: all $(PROGRAMS) help clean test
.DELETE_ON_ERROR:

all: $(PROGRAMS) ## build the programs; each is a target too
$(PROGRAMS): %: $(BUILD)/%$(EXE)

$(BUILD)/micromouse$(EXE):     $(call objects,micromouse/agent/main.cpp) $(AGENT)
$(BUILD)/dungeon_dp$(EXE):     $(call objects,dungeon_dp/main.cpp) $(CAVE) $(SHARED)
$(BUILD)/roguelike_step$(EXE): $(call objects,roguelike_step/main.cpp) $(STEP) $(SHARED)
$(BUILD)/referee:              $(call objects,micromouse/referee/main.cpp) $(REFEREE) $(SHARED)
$(BUILD)/referee: LDLIBS += -pthread
$(PROGRAMS:%=$(BUILD)/%$(EXE)):
	$(LINK) $^ $(LDLIBS) -o $@

$(BUILD)/obj/%.o: %.cpp
	@mkdir -p $(@D)
	$(COMPILE) -I$(BUILD)/generated $(WARNINGS) -MMD -MP -c $< -o $@

# The replay page's files are compiled in as string literals, so an installed referee needs no data.
PAGE := $(patsubst %,$(BUILD)/generated/%.inc,$(wildcard $(addprefix micromouse/referee/page/*.,html css js)))
$(REFEREE): | $(PAGE)
$(BUILD)/generated/%.inc: %
	@mkdir -p $(@D)
	{ printf 'R"embedded('; cat $<; printf ')embedded"\n'; } > $@

# ---- Tests: a program for each folder of tests/, so `make test-dungeon_dp` runs one alone.

SUITES := shared agent referee dungeon_dp roguelike_step
suite   = $(call objects,$(wildcard tests/$(1)/*.cpp tests/support/*.cpp)) $(SHARED)

$(BUILD)/tests/shared:         $(call suite,shared)
$(BUILD)/tests/agent:          $(call suite,micromouse/agent) $(AGENT) $(REFEREE)
$(BUILD)/tests/referee:        $(call suite,micromouse/referee) $(REFEREE)
$(BUILD)/tests/dungeon_dp:     $(call suite,dungeon_dp) $(CAVE)
$(BUILD)/tests/roguelike_step: $(call suite,roguelike_step) $(STEP)
$(SUITES:%=$(BUILD)/tests/%):
	@mkdir -p $(@D)
	$(LINK) $^ -lgtest_main -lgtest -pthread -o $@

$(BUILD)/obj/tests/%.o: tests/%.cpp
	@mkdir -p $(@D)
	$(COMPILE) -O0 -isystem /usr/include/eigen3 -MMD -MP -c $< -o $@

test-agent: micromouse
test-referee: micromouse referee
test-dungeon_dp: dungeon_dp
test-roguelike_step: roguelike_step
$(SUITES:%=test-%): test-%: $(BUILD)/tests/%
	BUILD=$(abspath $(BUILD)) $<

test: $(SUITES:%=test-%) ## run every test

clean: ## remove all that was built
	rm -rf $(BUILD) dist

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
