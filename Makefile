# `make help` lists the targets. Everything that is built goes under $(BUILD) or $(DIST).

BUILD        ?= build
DIST         ?= dist
PREFIX       ?= /usr/local
CXXFLAGS     ?= -O2
GAMES        ?= 1000000
FUZZ_SECONDS ?= 60

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
LANGUAGE  = -std=c++20 -I. -I$(BUILD)/generated $(CPPFLAGS)
COMPILE   = $(CXX) $(LANGUAGE) $(CXXFLAGS)
LINK      = $(CXX) $(CXXFLAGS) $(LDFLAGS)
EIGEN    ?= $(firstword $(wildcard $(addsuffix /include/eigen3,/usr /usr/local /opt/homebrew)))

# A folder's sources lie at any depth below it. Programs of their own are left out.
below   = $(foreach entry,$(sort $(wildcard $(1)/*)),$(entry) $(call below,$(entry)))
APART  := %/main.cpp %/golf.cpp %/baseline.cpp dungeon_dp/short/% \
          $(addsuffix /examples/%,micromouse dungeon_dp roguelike_step)
sources = $(filter-out $(APART),$(filter %.cpp,$(call below,$(1))))
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))
folder  = $(call objects,$(call sources,$(1)))
main    = $(call objects,$(wildcard $(1)/main.cpp)) $(call folder,$(1))

# The referee needs POSIX processes, so MinGW builds the three graded programs alone.
GRADED   := micromouse dungeon_dp roguelike_step
EXE      := $(if $(filter %-mingw32 %-windows-gnu,$(shell $(CXX) -dumpmachine)),.exe)
PROGRAMS := $(GRADED) $(if $(EXE),,referee)

# The long targets use every core, unless -j says otherwise. Nothing may run beside `clean`.
ifneq (,$(filter run test lint,$(MAKECMDGOALS)))
  MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
ifneq (,$(filter clean,$(MAKECMDGOALS)))
  .NOTPARALLEL:
endif

.PHONY: all $(PROGRAMS) run test test-browser lint fuzz bench bench-cave bench-mouse soak tune
.PHONY: golf relatorio relatorio-pdf has-typst submission install dist clean help always
.DELETE_ON_ERROR:
.SUFFIXES:

# ---- Programs

SHARED  := $(call folder,shared)
AGENT   := $(call folder,micromouse/agent)
REFEREE := $(call folder,micromouse/referee)
CAVE    := $(call folder,dungeon_dp)

all: $(PROGRAMS) ## build the programs; each is a target too
$(PROGRAMS): %: $(BUILD)/%$(EXE)

$(BUILD)/micromouse$(EXE):     $(call main,micromouse/agent)
$(BUILD)/dungeon_dp$(EXE):     $(call main,dungeon_dp) $(SHARED)
$(BUILD)/roguelike_step$(EXE): $(call main,roguelike_step) $(SHARED)
$(BUILD)/referee:              $(call main,micromouse/referee) $(SHARED)
$(BUILD)/tools/bundle:         $(call main,tools/bundle) $(SHARED)
$(BUILD)/tools/cave_bench:     $(call main,tools/cave_bench) $(CAVE) $(SHARED)
$(BUILD)/tools/mouse_lab:      $(call main,tools/mouse_lab) $(AGENT) $(REFEREE) $(SHARED)

# Loading shared libraries takes longer than a whole game, so link without them where that works.
STATIC ?= $(if $(findstring -fsanitize,$(LINK)),,$(shell echo 'int main() {}' | \
            $(LINK) -static -x c++ - -o $@.probe 2>/dev/null && echo -static; rm -f $@.probe))

$(GRADED:%=$(BUILD)/%$(EXE)):
	$(LINK) $(STATIC) $^ $(LDLIBS) -o $@

$(addprefix $(BUILD)/,referee tools/bundle tools/cave_bench tools/mouse_lab):
	@mkdir -p $(@D)
	$(LINK) $^ $(LDLIBS) -pthread -o $@

$(BUILD)/obj/%.o: %.cpp $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) -MMD -MP -c $< -o $@

# This file holds the last build's compiler and flags. When they change, everything is rebuilt.
export SETTINGS := $(strip $(COMPILE) $(LDFLAGS) $(LDLIBS) $(EIGEN))
$(BUILD)/settings: $(shell [ "$$(cat $(BUILD)/settings 2>/dev/null)" = '$(subst ','\'',$(SETTINGS))' ] || echo always)
	@mkdir -p $(@D)
	@printf '%s\n' "$$SETTINGS" > $@

# The replay page's files are compiled in as string literals, so an installed referee needs no data.
PAGE := $(patsubst %,$(BUILD)/generated/%.inc,$(wildcard $(addprefix micromouse/referee/page/*.,html css js)))
$(REFEREE): | $(PAGE)
$(PAGE): $(BUILD)/generated/%.inc: %
	@mkdir -p $(@D)
	{ printf 'R"embedded('; cat $<; printf ')embedded"\n'; } > $@

run: all ## play a maze, solve a cave and take a step
	@sh tools/demo.sh $(BUILD)

# ---- Hand-ins, installing, and the source archive

RELEASE := grid-problems-1.0
BUNDLE  := $(BUILD)/tools/bundle
PACK    := sh tools/handin/pack.sh
REPORT  := $(wildcard relatorio/relatorio.pdf)
SINGLES := $(GRADED:%=$(DIST)/%.cpp)
ZIPS    := $(GRADED:%=$(DIST)/%.zip) $(if $(REPORT),$(DIST)/relatorio.zip)

submission: $(SINGLES) $(ZIPS) ## write a single file and a ZIP for each problem into dist/

$(SINGLES): $(DIST)/%.cpp: $(BUNDLE) always
	@mkdir -p $(@D)
	$(BUNDLE) $(wildcard $*/main.cpp $*/agent/main.cpp) > $@

$(DIST)/roguelike_step.zip: EXTRA := README.md=docs/roguelike_step.md
$(GRADED:%=$(DIST)/%.zip): $(DIST)/%.zip: $(BUNDLE) always
	$(PACK) $@ Makefile=tools/handin/$*.mk $* $(REPORT:%=relatorio.pdf=%) $(EXTRA) \
	  $$(find $* -name '*.cpp' -exec $(BUNDLE) --list {} \; | grep ^shared/ | sort -u)

# The report reads its listings from the sources, by paths that start with a slash.
$(DIST)/relatorio.zip: always
	$(PACK) $@ $(foreach file,$(wildcard relatorio/*),$(notdir $(file))=$(file)) \
	  $$(grep -ho '"/[a-z_/]*\.[chp]*"' relatorio/capitulos/*.typ | tr -d '"' | cut -c2-)

install: all ## copy the programs to PREFIX/bin, under DESTDIR if it is set
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAMS:%=$(BUILD)/%$(EXE)) "$(DESTDIR)$(PREFIX)/bin"

dist: ## write the source archive into dist/
	$(PACK) $(DIST)/$(RELEASE).tar.gz Makefile .ci .clang-format .clang-tidy .gitignore \
	  $(wildcard *.md docs relatorio) $(GRADED) shared tests tools

# ---- Tests: a program for each folder of tests/

SUITES    := handin agent referee dungeon_dp roguelike_step golf shared
GTEST     := $(BUILD)/googletest
TEST_FLAGS = $$(cat $(GTEST)/cflags) $(EIGEN:%=-isystem %)
TEST_ENV   = BUILD="$(abspath $(BUILD))" DIST="$(abspath $(DIST))" CXX="$(CXX)"
suite      = $(call folder,tests/$(1)) $(call folder,tests/support) $(SHARED)

# After the bar come the programs that a suite runs.
$(BUILD)/tests/agent:          $(call suite,micromouse/agent) $(call folder,tools/mouse_lab) $(AGENT) $(REFEREE) | micromouse
$(BUILD)/tests/referee:        $(call suite,micromouse/referee) $(REFEREE) | micromouse referee
$(BUILD)/tests/dungeon_dp:     $(call suite,dungeon_dp) $(CAVE) | dungeon_dp
$(BUILD)/tests/roguelike_step: $(call suite,roguelike_step) $(call folder,roguelike_step) | roguelike_step
$(BUILD)/tests/shared:         $(call suite,shared)
$(BUILD)/tests/golf:           $(call suite,golf) $(BUILD)/obj/golf_cpp.o $(BUILD)/obj/golf_c.o
$(BUILD)/tests/handin:         $(call suite,handin) | all $(SINGLES) dist $(if $(shell command -v zip),$(ZIPS))
$(SUITES:%=$(BUILD)/tests/%):
	@mkdir -p $(@D)
	$(LINK) $^ $$(cat $(GTEST)/libs) -pthread -o $@

$(BUILD)/obj/tests/%.o: tests/%.cpp $(GTEST)/cflags
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(TEST_FLAGS) -MMD -MP -c $< -o $@

# Each golf entry is compiled on its own. The lambda is only given a name.
$(BUILD)/obj/golf_cpp.o: roguelike_step/golf.cpp $(BUILD)/settings
	@mkdir -p $(@D)
	{ sed 's/^\[/void (*golf_lambda)(int*, int) = [/' $<; echo ';'; } | $(COMPILE) -w -x c++ -c - -o $@
$(BUILD)/obj/golf_c.o: roguelike_step/golf.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) -w -x c -std=c89 -c $< -o $@

$(GTEST)/cflags: tools/googletest.sh $(BUILD)/settings
	sh $< $(GTEST) $(COMPILE) $(LDFLAGS)

# Suites run side by side, each into a log that ends with its exit status.
$(BUILD)/tests/%.log: $(BUILD)/tests/% always
	$(TEST_ENV) $< --gtest_color=no > $@ 2>&1; printf "\nexit status $$?\n" >> $@

test: $(patsubst %,$(BUILD)/tests/%.log,$(filter-out $(WITHOUT),$(SUITES))) ## run every test; test-SUITE runs one suite
	@sh tools/test_summary.sh $^

$(SUITES:%=test-%): test-%: $(BUILD)/tests/% always
	$(TEST_ENV) $<

golf: test-golf ## try the golf entries on every case, and count their bytes

test-browser: all ## drive the replay page in Chromium (needs chromium and npm)
	tests/browser/run.sh $(BUILD)

# ---- Lint and fuzzing

found = $(shell find $(wildcard shared $(GRADED) tests tools) -name node_modules -prune -o -name '$(1)' -print)
CODE  = $(filter-out roguelike_step/golf.cpp,$(call found,*.[ch]pp))

lint: $(addprefix tidy/,$(filter %.cpp,$(CODE))) ## run clang-tidy, clang-format and shellcheck
	clang-format --dry-run --Werror $(CODE)
	shellcheck .ci/run $(call found,*.sh)

tidy/%: % $(GTEST)/cflags $(PAGE)
	clang-tidy --quiet $< -- $(LANGUAGE) $(TEST_FLAGS)

$(BUILD)/fuzz/cave: $(call sources,dungeon_dp)
$(BUILD)/fuzz/maze: $(call sources,micromouse/referee) $(PAGE)
$(BUILD)/fuzz/cave $(BUILD)/fuzz/maze: $(BUILD)/fuzz/%: tests/fuzz/%.cpp $(call sources,shared) $(filter %.hpp,$(CODE))
	@mkdir -p $@-corpus
	clang++ $(LANGUAGE) -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all $(filter %.cpp,$^) -o $@

FUZZ = -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/
fuzz: $(BUILD)/fuzz/cave $(BUILD)/fuzz/maze ## fuzz the two readers for FUZZ_SECONDS each (needs clang++)
	$(BUILD)/fuzz/cave $(FUZZ) $(BUILD)/fuzz/cave-corpus dungeon_dp/examples
	$(BUILD)/fuzz/maze $(FUZZ) $(BUILD)/fuzz/maze-corpus micromouse/examples

# ---- Measurements

$(BUILD)/tools/cave_baseline: tools/cave_bench/baseline.cpp $(BUILD)/settings
	@mkdir -p $(@D)
	$(CXX) $(LANGUAGE) -O2 $(WARNINGS) $< -o $@

BENCH_MOUSE = $(BUILD)/tools/mouse_lab bench --build $(BUILD) --csv-folder $(BUILD)/bench
BENCH_CAVE  = $(BUILD)/tools/cave_bench --build $(BUILD) --csv $(BUILD)/bench/cave.csv

bench relatorio bench-mouse: micromouse referee $(BUILD)/tools/mouse_lab | $(BUILD)/bench
bench relatorio bench-cave: dungeon_dp $(BUILD)/tools/cave_bench $(BUILD)/tools/cave_baseline | $(BUILD)/bench
$(BUILD)/bench:
	mkdir -p $@

bench: ## measure the mouse, then the cave; bench-mouse and bench-cave measure one
	$(BENCH_MOUSE)
	$(BENCH_CAVE)
bench-mouse:
	$(BENCH_MOUSE)
bench-cave:
	$(BENCH_CAVE)

soak: $(BUILD)/tools/mouse_lab ## play GAMES seeded games under all rules and sensors
	$< soak --games $(GAMES)

tune: $(BUILD)/tools/mouse_lab ## fit the mouse's constants again
	$< tune micromouse/agent/tuning.cpp

# ---- The report. No other target needs Typst.

TYPST         ?= typst
REPORT_FOLDER ?= relatorio

relatorio: has-typst all $(BUILD)/tests/golf ## measure again and rebuild the report; relatorio-pdf only typesets
	$(BENCH_MOUSE)
	$(BENCH_CAVE)
	sh tools/report_data.sh $(BUILD) $(REPORT_FOLDER)/dados $(CXX)
	$(TYPESET)

TYPESET = $(TYPST) compile --root . --ignore-system-fonts $(REPORT_FOLDER)/relatorio.typ
relatorio-pdf: has-typst
	$(TYPESET)

has-typst:
	@command -v $(TYPST) >/dev/null || { \
	  echo 'The report needs Typst 0.13 or later. Get it with `conda install -c conda-forge typst`,'; \
	  echo '`brew install typst` or `winget install Typst.Typst`, or from github.com/typst/typst/releases.'; \
	  echo 'To install nothing, open the dist/relatorio.zip of `make submission` in the editor at typst.app.'; \
	  exit 1; } >&2

# ---- Housekeeping

clean: ## remove all that was built
	rm -rf $(BUILD) $(DIST)

help: ## list the targets
	@awk -F':.*## ' '/^[a-z-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
