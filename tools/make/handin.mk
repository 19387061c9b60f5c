# The hand-ins and the source archive. They are made in $(STAGE), where the tests find them, and only
# tools/handin/submit.sh puts a hand-in into $(DIST), once it has tried it.

DIST  := dist
TYPST ?= typst
STAGE := $(BUILD)/stage

HAS_ALL_THREE := $(word 3,$(GRADED))

.PHONY: submission $(GRADED:%=submission-%) dist skip-handin

# zip and unzip would read options from these.
unexport ZIP ZIPOPT UNZIP UNZIPOPT ZIPINFO ZIPINFOOPT

FILES_micromouse     := micromouse.cpp micromouse_short.cpp micromouse.zip
FILES_dungeon_dp     := dungeon_dp.pdf dungeon_dp.zip dungeon_dp.c dungeon_dp_short.cpp dungeon_dp.cpp
FILES_roguelike_step := golf.cpp golf.md roguelike_step.zip roguelike_step.cpp

# make goes by dates, and takes a source with an old date for one that it has compiled. So a hand-in first removes
# all that was compiled from our sources. GoogleTest stays, and so do measurements and the user's own files.
COMPILED := $(addprefix $(BUILD)/,obj generated tests tools portable arm64 windows $(PROGRAMS) arbitro starter)

# The files of an earlier run go too, so that none is left if this run fails or is interrupted.
submit = rm -f $(foreach name,$(1),$(foreach file,$(FILES_$(name)),$(DIST)/$(file) $(DIST)/RASCUNHO-$(file))) && \
         rm -rf $(COMPILED) && \
         BUILD="$(BUILD)" DIST="$(DIST)" CXX="$(CXX)" MAKE="$(MAKE_COMMAND)" TYPST="$(TYPST)" sh tools/handin/submit.sh $(1)

submission: ## write and try every hand-in in dist/, and say who gets which
	$(call submit,$(GRADED))
submission-micromouse: ## the same, for the mouse alone
submission-dungeon_dp: ## the same, for the cave alone
submission-roguelike_step: ## the same, for the step alone
$(GRADED:%=submission-%): submission-%:
	$(call submit,$*)

# The script runs a make of its own, which nothing may run beside. No variable may choose which tests run, or how.
ifneq (,$(filter submission%,$(MAKECMDGOALS)))
  .NOTPARALLEL:
  unexport EMULATOR TESTBRIDGE_TEST_ONLY $(filter GTEST_%,$(.VARIABLES))
endif

BUNDLE  := $(BUILD)/tools/bundle
PACK    := sh tools/handin/pack.sh
SINGLES := $(GRADED:%=$(STAGE)/%.cpp)
SHORT   := $(patsubst %/short/main.cpp,$(STAGE)/%_short.cpp,$(wildcard $(GRADED:=/short/main.cpp)))
IN_C    := $(STAGE)/dungeon_dp.c
COPIES  := $(IN_C) $(STAGE)/golf.cpp $(STAGE)/dungeon_dp.pdf
LOOSE   := $(SINGLES) $(SHORT) $(COPIES) $(STAGE)/golf.md
ZIPS    := $(GRADED:%=$(STAGE)/%.zip)
PACKED  := $(ZIPS) $(STAGE)/relatorio.zip
RELEASE := $(STAGE)/grid-problems-1.0.tar.gz

TOOLS += tools/bundle
$(BUNDLE): $(call main,tools/bundle) $(SHARED)

$(SINGLES): $(STAGE)/%.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) $(wildcard $*/main.cpp $*/agent/main.cpp) > $@

$(SHORT): $(STAGE)/%_short.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) --c++17 $*/short/main.cpp > $@

$(IN_C): dungeon_dp/c/dungeon_dp.c always
$(STAGE)/golf.cpp: roguelike_step/golf.cpp always
$(STAGE)/dungeon_dp.pdf: relatorio/dungeon_dp.pdf always
$(COPIES):
	$(call step,copy,$@)
	cp $(filter-out always,$^) $@

# The page presents no entry that could not be tried.
$(STAGE)/golf.md: $(if $(GOLF_BIN),$(BUILD)/tests/golf) always
	$(call step,write,$@)
	sh tools/handin/golf_page.sh $(if $(GOLF_BIN),$$([ -n "$$($< --obstacle)" ] || echo $(GOLF_BIN))) > $@

# A problem's ZIP is its slice of the repository, with the same paths, and with the single files that it depends
# on at its top. It has a tool only if its report runs it, and nothing that serves the manual alone.
IN_EVERY_ZIP     := Makefile shared tests/support $(addprefix tools/,demo.sh googletest.sh join_tests.sh test_summary.sh)
IN_micromouse     = tools/mouse_lab -micromouse/referee/arbitro -tests/micromouse/referee/arbitro_test.cpp \
                    -micromouse/examples/starter.c -tests/micromouse/referee/starter_test.cpp
IN_dungeon_dp     = tools/cave_bench -dungeon_dp/examples/spreadsheet.csv -tests/dungeon_dp/spreadsheet_test.cpp
IN_roguelike_step = tests/golf

$(STAGE)/micromouse.zip: $(STAGE)/micromouse.cpp $(STAGE)/micromouse_short.cpp
$(STAGE)/dungeon_dp.zip: $(STAGE)/dungeon_dp_short.cpp $(IN_C)
$(STAGE)/roguelike_step.zip: $(STAGE)/golf.cpp $(STAGE)/golf.md
$(ZIPS): $(STAGE)/%.zip: always
	$(call step,pack,$@)
	$(PACK) $@ LEIAME.md=docs/leiame/$*.md relatorio.pdf=relatorio/$*.pdf $* tests/$* $(IN_EVERY_ZIP) $(IN_$*) \
	  $(foreach file,$(filter-out always,$^),$(notdir $(file))=$(file))

# The reports' sources, with the project's files that they list.
LISTED = $(filter $(TREE),$(shell sh tools/handin/report_sources.sh $(GRADED)))
$(STAGE)/relatorio.zip: always
	$(call step,pack,$@)
	$(PACK) $@ .=relatorio/. $(REPORTS:%=-%.pdf) $(LISTED)

$(RELEASE): always
	$(call step,pack,$@)
	$(PACK) $@ Makefile README.md CHANGELOG.md docs relatorio $(GRADED) shared tests tools \
	  .ci .clang-format .clang-tidy .gitattributes .gitignore

dist: $(RELEASE) ## write the source archive into dist/
	mkdir -p $(DIST)
	cp $< $(DIST)

# ---- Their tests. `make test` leaves out the slow suites.

SUITES      += handin
SLOW_SUITES += archives submission cross

ifeq (,$(HAS_ALL_THREE))
override WITHOUT += handin
test: | skip-handin
skip-handin:
	echo 'Skipped suite: handin. It needs the folders of all three problems.'
endif

test-handin $(BUILD)/tests/handin.log: | all $(BUILD)/tools/mouse_lab $(LOOSE) $(RELEASE) $(if $(shell command -v zip || :),$(PACKED))
$(BUILD)/tests/archives: | all $(RELEASE) $(PACKED)
test-archives: ## build each archive from scratch, and run its LEIAME's and report's commands
test-archives: TEST_ENV += GAMES=200 MOUSE_BENCH='--games 4' CAVE_BENCH='--largest 316' TUNE='--games 4 --rounds 1'

$(BUILD)/tests/submission: | all $(RELEASE)
test-submission: ## hand in each problem from a copy of the sources, whole and with faults put in

ARM_CXX     ?= aarch64-linux-gnu-g++
WINDOWS_CXX ?= x86_64-w64-mingw32-g++-posix
FOR_ARM     := $(patsubst $(STAGE)/%.cpp,$(BUILD)/arm64/%,$(SINGLES) $(SHORT))
FOR_WINDOWS := $(patsubst $(STAGE)/%.cpp,$(BUILD)/windows/%.exe,$(SINGLES) $(SHORT))
CROSS        = -O2 -static $(ROUNDING) -Wall -Wextra -Werror $< -o $@

$(FOR_ARM): $(BUILD)/arm64/%: $(STAGE)/%.cpp
	$(call step,compile,$@)
	$(ARM_CXX) -std=gnu++20 $(CROSS)
$(FOR_WINDOWS): $(BUILD)/windows/%.exe: $(STAGE)/%.cpp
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
