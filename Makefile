# `make help` lists the targets, and V=1 shows their commands. All that is built goes under $(BUILD).
# It serves one problem's folder or all three, and takes more rules from tools/make/ where that folder exists.
#
# macOS ships GNU Make 3.81, which takes the first pattern rule that matches and not the closest.
# So every rule here lists its targets.

# conda's compilers export a BUILD of their own, so ours is set on make's command line alone.
BUILD    := build
PREFIX   ?= /usr/local
CXXFLAGS ?= -O2
OBJCOPY  ?= objcopy
GAMES    ?= 1000000

# With CDPATH set, `cd` may go elsewhere, and prints where it went.
unexport CDPATH

# A fused multiply-add rounds differently, so it would change the mouse's games from one processor to the next.
ROUNDING := -ffp-contract=off
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
OPTIONS   = $(filter-out -std=%,$(CXXFLAGS))
LANGUAGE  = -I. -I$(BUILD)/generated $(CPPFLAGS) -std=c++20
COMPILE   = $(CXX) $(LANGUAGE) $(OPTIONS) $(ROUNDING)
LINK      = $(CXX) $(OPTIONS) $(LDFLAGS)
COMPILE_C = $(LINK) -x c -std=c99 $(filter-out -Wold-style-cast,$(WARNINGS))
EIGEN    ?= $(firstword $(wildcard $(addsuffix /include/eigen3,/usr /usr/local /opt/homebrew)))

# The referee needs POSIX processes, so MinGW builds the other programs alone.
GRADED   := $(wildcard micromouse dungeon_dp roguelike_step)
SECOND   := $(if $(wildcard micromouse),micromouse_short) $(if $(wildcard dungeon_dp),dungeon_dp_short dungeon_dp_generate)
MACHINE  := $(shell $(CXX) -dumpmachine)
EXE      := $(if $(filter %-mingw32 %-windows-gnu,$(MACHINE)),.exe)
PROGRAMS := $(GRADED) $(SECOND) $(if $(wildcard dungeon_dp),dungeon_dp_c) $(if $(EXE),,$(notdir $(wildcard micromouse/referee)))

# A folder's sources lie at any depth below it. Programs of their own are left out, and so are hidden files and
# names such as `answer 2.cpp`, which a file manager gives to a copy.
ODD    := -name '.*' -o -name '*[!A-Za-z0-9._-]*' -o -name node_modules
listed  = $(if $(wildcard $(1)),$(sort $(shell LC_ALL=C find $(wildcard $(1)) \( $(ODD) \) -prune -o ! -type d -print)))
TREE   := $(call listed,shared tests tools $(GRADED))
below   = $(filter $(1)/%,$(TREE))
APART  := %/main.cpp roguelike_step/golf% %/baseline.cpp dungeon_dp/short/% $(GRADED:%=%/examples/%)
sources = $(filter-out $(APART),$(filter %.cpp,$(call below,$(1))))
objects = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))
folder  = $(call objects,$(call sources,$(1)))
main    = $(call objects,$(1)/main.cpp) $(call folder,$(1))

# A recipe starts with $(call step,VERB,FILE), which prints a short line and makes the target's folder.
QUIET := $(findstring s,$(filter-out --%,$(firstword -$(MAKEFLAGS))))$(filter 1,$(V))
say    = @$(if $(QUIET),:,printf '%-8s %s\n' $(1) $(2))
step   = $(say); mkdir -p $(@D)
ifneq ($(V),1)
  .SILENT:
endif

# The long targets use every core, unless -j says otherwise. Nothing may run beside `clean`.
ifneq (,$(filter run test lint relatorio-runs,$(MAKECMDGOALS)))
  MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
ifneq (,$(filter clean,$(MAKECMDGOALS)))
  .NOTPARALLEL:
endif

.PHONY: all $(PROGRAMS) run test bench bench-cave bench-mouse bench-mouse-details soak tune golf install clean help always
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(PROGRAMS) ## build the programs; each is a target too
$(PROGRAMS): %: $(BUILD)/%$(EXE)

run: all ## show each program at work on an example
	sh tools/demo.sh $(BUILD)

install: all ## copy the programs to PREFIX/bin, under DESTDIR if it is set
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAMS:%=$(BUILD)/%$(EXE)) "$(DESTDIR)$(PREFIX)/bin"

clean: ## remove all that was built
	rm -rf $(BUILD) $(DIST)

# A problem's section is skipped where its folder is absent.
help: ## list the targets
	awk -F':.*## ' '/^ifneq .*wildcard/ { absent = $$0 !~ /$(subst $() ,|,$(GRADED))/ } /^endif/ { absent = 0 } \
	  !absent && /^[a-z_-]+:.*## / { printf "make %-26s %s\n", $$1, $$2 }' $(filter-out %.d,$(MAKEFILE_LIST))

# ---- The mouse and its referee

SHARED := $(call folder,shared)

ifneq (,$(wildcard micromouse))
AGENT   := $(call folder,micromouse/agent)
REFEREE := $(call folder,micromouse/referee)
LAB     := $(call folder,tools/mouse_lab) $(AGENT) $(REFEREE) $(SHARED)
SUITES  += agent referee
TOOLS   += referee tools/mouse_lab

$(BUILD)/micromouse$(EXE): $(call main,micromouse/agent)
$(BUILD)/micromouse_short$(EXE): $(call main,micromouse/short)
$(BUILD)/referee:          $(call main,micromouse/referee) $(SHARED)
$(BUILD)/tools/mouse_lab:  $(call main,tools/mouse_lab) $(LAB)
$(BUILD)/tests/agent:      $(LAB) | micromouse micromouse_short referee
$(BUILD)/tests/referee:    $(REFEREE) | micromouse micromouse_short referee

# The replay page's files are compiled in as string literals, so an installed referee needs no data.
PAGE := $(patsubst %,$(BUILD)/generated/%.inc,$(filter %.html %.css %.js,$(call below,micromouse/referee)))
$(REFEREE): | $(PAGE)
$(PAGE): $(BUILD)/generated/%.inc: %
	$(call step,embed,$<)
	{ printf 'R"embedded('; cat $<; printf ')embedded"\n'; } > $@

measure_mouse = $(BUILD)/tools/mouse_lab $(1) --build $(BUILD) --csv-folder $(BUILD)/bench $(MOUSE_BENCH)
bench bench-mouse bench-mouse-details: micromouse micromouse_short referee $(BUILD)/tools/mouse_lab | $(BUILD)/bench
bench-mouse: ## measure both mice beside a depth-first one
	$(call measure_mouse,bench)
bench-mouse-details: ## measure what each refinement gains, and the mice in large mazes (slow)
	$(call measure_mouse,details)

soak: $(BUILD)/tools/mouse_lab ## play GAMES seeded games under all rules and sensors
	$< soak --games $(GAMES)

tune: $(BUILD)/tools/mouse_lab ## fit the mouse's constants again
	$< tune $(TUNE) micromouse/agent/tuning.cpp
endif

ifneq (,$(EXE))
.PHONY: referee
$(REFEREE) $(call folder,tools/mouse_lab): | referee
referee:
	echo 'This needs the referee, which MinGW cannot build: use WSL' >&2; exit 1
endif

# ---- The cave

ifneq (,$(wildcard dungeon_dp))
CAVE   := $(call folder,dungeon_dp)
SUITES += dungeon_dp
TOOLS  += tools/cave_bench

$(BUILD)/dungeon_dp$(EXE): $(call main,dungeon_dp) $(SHARED)
$(BUILD)/dungeon_dp_short$(EXE): $(call main,dungeon_dp/short)
$(BUILD)/dungeon_dp_generate$(EXE): $(call main,dungeon_dp/generator) $(CAVE) $(SHARED)
$(BUILD)/tools/cave_bench: $(call main,tools/cave_bench) $(CAVE) $(SHARED)
$(BUILD)/tests/dungeon_dp$(EXE): $(CAVE) | dungeon_dp dungeon_dp_generate dungeon_dp_short dungeon_dp_c

$(BUILD)/dungeon_dp_c$(EXE): dungeon_dp/c/dungeon_dp.c $(BUILD)/settings
	$(call step,compile,$<)
	$(COMPILE_C) $< -o $@

$(BUILD)/tools/cave_baseline: tools/cave_bench/baseline.cpp $(BUILD)/settings
	$(call step,compile,$<)
	$(CXX) $(LANGUAGE) -O2 $(WARNINGS) $< -o $@

$(BUILD)/portable/dungeon_dp: always
	$(MAKE) --no-print-directory BUILD=$(@D) CPPFLAGS='$(CPPFLAGS) -DCAVE_PORTABLE' dungeon_dp

BENCH_CAVE = $(BUILD)/tools/cave_bench --build $(BUILD) --csv $(BUILD)/bench/cave.csv \
             --programs-csv $(BUILD)/bench/cave_programs.csv $(CAVE_BENCH)
bench bench-cave: dungeon_dp dungeon_dp_generate dungeon_dp_short dungeon_dp_c | $(BUILD)/bench
bench bench-cave: $(addprefix $(BUILD)/,portable/dungeon_dp tools/cave_bench tools/cave_baseline)
bench-cave: ## measure the cave's time and memory beside a plain solver's
	$(BENCH_CAVE)
endif

# ---- The step and its golf entries

ifneq (,$(wildcard roguelike_step))
STEP   := $(call folder,roguelike_step)
SUITES += roguelike_step golf

$(BUILD)/roguelike_step$(EXE): $(call main,roguelike_step) $(SHARED)
$(BUILD)/tests/roguelike_step$(EXE): $(STEP) | roguelike_step

# golf.s is assembled only on x86-64 Linux. The check then decides whether this processor can run it.
ON_X86   := $(and $(filter x86_64-%,$(MACHINE)),$(findstring linux,$(MACHINE)))
GOLF_BIN := $(if $(ON_X86),$(BUILD)/obj/golf.bin)
ENTRIES  := $(BUILD)/obj/golf.o $(BUILD)/obj/golf_c.o $(GOLF_BIN:.bin=_s.o)

# The entries' check is a plain program, so that it needs a compiler alone.
$(BUILD)/tests/golf$(EXE): tests/golf/main.cpp tests/golf/machine_code.hpp tests/roguelike_step/definition.hpp $(ENTRIES)
	$(call step,link,$@)
	$(COMPILE) $(WARNINGS) $(GOLF_BIN:%=-DGOLF_BIN='"%"') $(LDFLAGS) $(filter-out %.hpp,$^) -o $@

# Each entry is compiled on its own. The lambda is only given a name.
$(BUILD)/obj/golf.o: roguelike_step/golf.cpp $(BUILD)/settings
	$(call step,compile,$<)
	{ echo '#line 1 "$<"'; sed 's/^\[\]/void (*golf)(int*) = &/' $<; echo ';'; } | $(COMPILE) -w -x c++ -c - -o $@
$(BUILD)/obj/golf_c.o: roguelike_step/golf.c $(BUILD)/settings
	$(call step,compile,$<)
	$(CXX) $(OPTIONS) -w -x c -std=c89 -c $< -o $@

# The bytes are taken out of the object file and run by themselves, so the entry can use nothing that is not counted.
$(BUILD)/obj/golf.bin: roguelike_step/golf.s $(BUILD)/settings
	$(call step,assemble,$<)
	$(CXX) -c $< -o $@.o
	$(OBJCOPY) -O binary -j .text $@.o $@
$(BUILD)/obj/golf_s.o: $(BUILD)/obj/golf.bin
	echo '.globl golf_s; golf_s: .incbin "$<"; .section .note.GNU-stack' | $(CXX) -x assembler -c - -o $@

golf: test-golf ## try the golf entries on every case, and count their bytes
endif

-include $(sort $(wildcard tools/make/*.mk))

# ---- Compiling and linking

$(call objects,$(filter %.cpp,$(foreach top,shared tools $(GRADED),$(call below,$(top))))): \
$(BUILD)/obj/%.o: %.cpp $(BUILD)/settings
	$(call step,compile,$<)
	$(COMPILE) $(WARNINGS) -MMD -MP -c $< -o $@

# Loading shared libraries takes longer than a whole game, so link without them where that works.
# Leaving out the library's unused code saves about 0.4 MB of memory.
# The probe throws, because a program that never calls the C++ library links even without a static copy of it.
STATIC ?= $(if $(findstring -fsanitize,$(LINK)),,$(shell echo 'int main() { throw std::runtime_error(""); }' | \
            $(LINK) $(LEAN) -include stdexcept -x c++ - -o $(PROBE) 2>/dev/null && echo $(LEAN); rm -f $(PROBE)))
PROBE   = $(BUILD)/$(@F).probe
LEAN   := -static -Wl,--gc-sections

$(patsubst %,$(BUILD)/%$(EXE),$(GRADED) $(SECOND)):
	$(call step,link,$@)
	$(LINK) $(STATIC) $^ $(LDLIBS) -o $@

$(TOOLS:%=$(BUILD)/%):
	$(call step,link,$@)
	$(LINK) $^ $(LDLIBS) -pthread -o $@

# This file holds the last build's compiler and flags. When they change, everything is rebuilt.
export SETTINGS := $(strip $(COMPILE) $(LDFLAGS) $(LDLIBS) $(EIGEN))
$(BUILD)/settings: $(shell [ "$$(cat $(BUILD)/settings 2>/dev/null)" = '$(subst ','\'',$(SETTINGS))' ] || echo always)
	mkdir -p $(@D)
	printf '%s\n' "$$SETTINGS" > $@

-include $(filter %.d,$(call listed,$(BUILD)/obj))

# ---- Tests: a program for each folder of tests/. Above, what follows a bar is the programs that it runs.

GTEST     := $(BUILD)/googletest
TEST_FLAGS = $$(cat $(GTEST)/cflags) $(EIGEN:%=-isystem %)
TEST_ENV   = BUILD="$(abspath $(BUILD))" STAGE="$(abspath $(STAGE))" CXX="$(CXX)"
TESTS     := $(patsubst %,$(BUILD)/tests/%$(EXE),$(SUITES) $(SLOW_SUITES))
SKIPPED   := $(if $(EXE),$(filter agent referee handin,$(SUITES)))
suite      = $(call sources,tests/$(1)) $(call sources,tests/micromouse/$(1))

test: $(patsubst %,$(BUILD)/tests/%.log,$(filter-out $(WITHOUT) $(SKIPPED),$(SUITES))) ## run the tests; test-SUITE runs one suite
	$(if $(SKIPPED),echo 'Skipped suites: $(SKIPPED). They need the referee and MinGW cannot build it.')
	sh tools/test_summary.sh $^

$(addprefix test-,$(SUITES) $(SLOW_SUITES)): test-%: $(BUILD)/tests/%$(EXE) always
	$(TEST_ENV) $(EMULATOR) $<

# Suites run side by side, each into a log that ends with its exit status.
$(TESTS:%$(EXE)=%.log): %.log: %$(EXE) always
	$(call step,test,$(*F))
	$(TEST_ENV) $(EMULATOR) $< --gtest_color=no > $@ 2>&1; printf "\nexit status $$?\n" >> $@

$(filter-out %/golf$(EXE),$(TESTS)): $(BUILD)/tests/%$(EXE): $(BUILD)/obj/tests/%.o $(BUILD)/obj/tests/support.o $(SHARED)
	$(call step,link,$@)
	$(LINK) $^ $$(cat $(GTEST)/libs) -pthread -o $@

# Most of a test's compile time is its headers', so a folder's files are compiled as one.
UNITS := $(addprefix $(BUILD)/obj/tests/,$(SUITES) $(SLOW_SUITES) support)
$(UNITS:=.cpp): $(BUILD)/obj/tests/%.cpp: always
	sh tools/join_tests.sh $@ $(call suite,$*)
$(UNITS:=.o): $(BUILD)/obj/tests/%.o: $(BUILD)/obj/tests/%.cpp $(GTEST)/cflags
	$(call step,compile,'tests of $*')
	$(COMPILE) -O0 $(TEST_FLAGS) -MMD -MP -c $< -o $@

$(GTEST)/cflags: tools/googletest.sh $(BUILD)/settings
	$(call step,find,GoogleTest)
	sh $< $(GTEST) $(COMPILE) $(LDFLAGS)

# ---- Measurements, one after the other

bench: ## run the benchmarks
	$(if $(AGENT),$(call measure_mouse,bench))
	$(BENCH_CAVE)

$(BUILD)/bench:
	mkdir -p $@
