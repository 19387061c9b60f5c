# The hand-ins and the source archive, which go into $(DIST).

DIST ?= dist

.PHONY: submission dist

RELEASE := grid-problems-1.0
BUNDLE  := $(BUILD)/tools/bundle
PACK    := sh tools/handin/pack.sh
SINGLES := $(GRADED:%=$(DIST)/%.cpp)
SHORT   := $(patsubst %/short/main.cpp,$(DIST)/%_short.cpp,$(wildcard $(GRADED:=/short/main.cpp)))
IN_C    := $(DIST)/dungeon_dp.c
GOLF    := $(DIST)/golf.md
LOOSE   := $(SINGLES) $(SHORT) $(IN_C) $(GOLF)
ZIPS    := $(GRADED:%=$(DIST)/%.zip) $(DIST)/relatorio.zip

TOOLS += tools/bundle
$(BUNDLE): $(call main,tools/bundle) $(SHARED)

submission: $(LOOSE) $(ZIPS) ## write the hand-ins into dist/, and say who gets which
	sh tools/handin/who_gets_what.sh $(DIST)
	$(REPORTS) warn

$(SINGLES): $(DIST)/%.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) $(wildcard $*/main.cpp $*/agent/main.cpp) > $@

$(SHORT): $(DIST)/%_short.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) --c++17 $*/short/main.cpp > $@

$(IN_C): dungeon_dp/c/dungeon_dp.c always
	$(call step,copy,$@)
	cp $< $@

$(GOLF): always
	$(call step,write,$@)
	sh tools/handin/golf_page.sh > $@

# A problem's ZIP is its slice of the repository, with the same paths.
on_top            = $(foreach name,$(filter $(1),$(notdir $(LOOSE))),$(name)=$(DIST)/$(name))
IN_EVERY_ZIP     := Makefile shared tests/support $(addprefix tools/,demo.sh googletest.sh join_tests.sh test_summary.sh)
IN_micromouse     = $(call on_top,micromouse%) tools/mouse_lab \
                    $(wildcard docs/referee.md docs/replay.md) $(addprefix relatorio/dados/,jogo.svg decisao.svg)
IN_dungeon_dp     = $(call on_top,dungeon_dp_short.cpp dungeon_dp.c) tools/cave_bench docs/cave_files.md
IN_roguelike_step = $(call on_top,golf.md) tests/golf

$(GRADED:%=$(DIST)/%.zip): $(DIST)/%.zip: $(LOOSE) always
	$(call step,pack,$@)
	$(PACK) $@ LEIAME.md=docs/leiame/$*.md relatorio.pdf=$(firstword $(wildcard relatorio/$*.pdf) relatorio/relatorio.pdf) \
	  $* tests/$* docs/$*.md $(IN_EVERY_ZIP) $(IN_$*)

$(DIST)/relatorio.zip: always
	$(call step,pack,$@)
	$(PACK) $@ $(foreach file,$(filter-out %.sum,$(wildcard relatorio/*)),$(notdir $(file))=$(file)) $$($(REPORTS) listings)

# Of the targets that pack them, only `submission` may rewrite the reports.
$(ZIPS): | $(if $(filter submission,$(MAKECMDGOALS)),fresh-reports)

dist: ## write the source archive into dist/
	$(call say,pack,$(DIST)/$(RELEASE).tar.gz)
	$(PACK) $(DIST)/$(RELEASE).tar.gz Makefile .ci .clang-format .clang-tidy .gitignore \
	  $(wildcard *.md docs relatorio) $(GRADED) shared tests tools

# ---- Their tests. `make test` leaves out the slow suites.

SUITES      += handin
SLOW_SUITES += archives cross

test-handin $(BUILD)/tests/handin.log: | all $(LOOSE) dist $(if $(shell command -v zip || :),$(ZIPS))
$(BUILD)/tests/archives: | all dist $(ZIPS)
test-archives: ## build each archive from scratch, and run its LEIAME's and report's commands
test-archives: TEST_ENV += GAMES=200 MOUSE_BENCH='--games 4' CAVE_BENCH='--largest 316' TUNE='--games 4 --rounds 1'

ARM_CXX     ?= aarch64-linux-gnu-g++
WINDOWS_CXX ?= x86_64-w64-mingw32-g++-posix
FOR_ARM     := $(patsubst $(DIST)/%.cpp,$(BUILD)/arm64/%,$(SINGLES) $(SHORT))
FOR_WINDOWS := $(patsubst $(DIST)/%.cpp,$(BUILD)/windows/%.exe,$(SINGLES) $(SHORT))
CROSS        = -O2 -static $(ROUNDING) -Wall -Wextra -Werror $< -o $@

$(FOR_ARM): $(BUILD)/arm64/%: $(DIST)/%.cpp
	$(call step,compile,$@)
	$(ARM_CXX) -std=gnu++20 $(CROSS)
$(FOR_WINDOWS): $(BUILD)/windows/%.exe: $(DIST)/%.cpp
	$(call step,compile,$@)
	$(WINDOWS_CXX) -std=gnu++20 $(CROSS)
$(BUILD)/arm64/dungeon_dp_c: $(IN_C)
	$(call step,compile,$@)
	$(ARM_CXX) -x c -std=c99 $(CROSS)
$(BUILD)/windows/dungeon_dp_c.exe: $(IN_C)
	$(call step,compile,$@)
	$(WINDOWS_CXX) -x c -std=c99 $(CROSS)

$(BUILD)/tests/cross: | all $(FOR_ARM) $(FOR_WINDOWS) $(BUILD)/arm64/dungeon_dp_c $(BUILD)/windows/dungeon_dp_c.exe
test-cross: ## run the single files as arm64 and Windows programs, under qemu-user and Wine
test-cross: TEST_ENV += LC_ALL=C.UTF-8 WINEPREFIX="$(abspath $(BUILD))/wine" WINEDEBUG=-all sh tests/cross/with_wine.sh
