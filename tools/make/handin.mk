# The hand-ins and the source archive, which go into $(DIST).

DIST  ?= dist
TYPST ?= typst

.PHONY: submission dist $(GRADED:%=zip-%) pdf-dungeon_dp

RELEASE := grid-problems-1.0
BUNDLE  := $(BUILD)/tools/bundle
PACK    := sh tools/handin/pack.sh
SINGLES := $(GRADED:%=$(DIST)/%.cpp)
SHORT   := $(patsubst %/short/main.cpp,$(DIST)/%_short.cpp,$(wildcard $(GRADED:=/short/main.cpp)))
IN_C    := $(DIST)/dungeon_dp.c
GOLF    := $(DIST)/golf.cpp
LOOSE   := $(SINGLES) $(SHORT) $(IN_C) $(GOLF) $(DIST)/golf.md
COVERED := $(GRADED:%=zip-%) pdf-dungeon_dp
PACKED  := $(COVERED) $(DIST)/relatorio.zip

TOOLS += tools/bundle
$(BUNDLE): $(call main,tools/bundle) $(SHARED)

submission: $(LOOSE) $(PACKED) ## write the hand-ins into dist/, and say who gets which
	sh tools/handin/who_gets_what.sh $(DIST) $(TYPST)

$(SINGLES): $(DIST)/%.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) $(wildcard $*/main.cpp $*/agent/main.cpp) > $@

$(SHORT): $(DIST)/%_short.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) --c++17 $*/short/main.cpp > $@

$(IN_C): dungeon_dp/c/dungeon_dp.c always
$(GOLF): roguelike_step/golf.cpp always
$(IN_C) $(GOLF):
	$(call step,copy,$@)
	cp $(filter-out always,$^) $@

$(DIST)/golf.md: always
	$(call step,write,$@)
	sh tools/handin/golf_page.sh > $@

# A report with an unfilled cover has this keyword in its metadata (relatorio/capa.typ). What holds such a report
# gets a draft's name, and the file of an earlier run goes, whichever name it had. These take a file's extension.
is_draft = $(shell LC_ALL=C grep -al capa-por-preencher relatorio/$*.pdf)
covered  = $(DIST)/$(if $(is_draft),RASCUNHO-)$*.$(1)
clear    = mkdir -p $(DIST) && rm -f $(DIST)/$*.$(1) $(DIST)/RASCUNHO-$*.$(1)

# A problem's ZIP is its slice of the repository, with the same paths. It has a tool only if its report runs it.
on_top            = $(foreach name,$(1),$(name)=$(DIST)/$(name))
IN_EVERY_ZIP     := Makefile shared tests/support $(addprefix tools/,demo.sh googletest.sh join_tests.sh test_summary.sh)
IN_micromouse     = $(call on_top,micromouse.cpp micromouse_short.cpp) tools/mouse_lab \
                    -micromouse/referee/arbitro -tests/micromouse/referee/arbitro_test.cpp
IN_dungeon_dp     = $(call on_top,dungeon_dp_short.cpp dungeon_dp.c) tools/cave_bench
IN_roguelike_step = $(call on_top,golf.cpp golf.md) tests/golf

$(GRADED:%=zip-%): zip-%: $(LOOSE)
	$(call say,pack,$(call covered,zip))
	$(call clear,zip)
	$(PACK) $(call covered,zip) LEIAME.md=docs/leiame/$*.md relatorio.pdf=relatorio/$*.pdf $* tests/$* $(IN_EVERY_ZIP) $(IN_$*)

pdf-dungeon_dp: pdf-%:
	$(call say,copy,$(call covered,pdf))
	$(call clear,pdf)
	cp relatorio/$*.pdf $(call covered,pdf)

# The reports' sources, with the project's files that they list, which they name as "/path/file.ext".
LISTED = find relatorio -name '*.typ' -exec grep -hoE '"/[A-Za-z0-9_/-]+\.[a-z]+"' {} + | tr -d '"' | cut -c2- | sort -u
$(DIST)/relatorio.zip: always
	$(call step,pack,$@)
	$(PACK) $@ $(foreach file,$(filter-out %.pdf,$(wildcard relatorio/*)),$(notdir $(file))=$(file)) $$($(LISTED))

# The tests pack the reports as they stand. `submission` first typesets them, wherever Typst is installed.
TYPST_PATH := $(shell command -v $(TYPST) || :)
$(COVERED): | $(if $(and $(TYPST_PATH),$(filter submission,$(MAKECMDGOALS))),relatorio-pdf)

dist: ## write the source archive into dist/
	$(call say,pack,$(DIST)/$(RELEASE).tar.gz)
	$(PACK) $(DIST)/$(RELEASE).tar.gz Makefile .ci .clang-format .clang-tidy .gitignore \
	  $(wildcard *.md docs relatorio) $(GRADED) shared tests tools

# ---- Their tests. `make test` leaves out the slow suites.

SUITES      += handin
SLOW_SUITES += archives cross

test-handin $(BUILD)/tests/handin.log: | all $(LOOSE) dist $(if $(shell command -v zip || :),$(PACKED))
$(BUILD)/tests/archives: | all dist $(PACKED)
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
