# The hand-ins and the source archive, which go into $(DIST).

DIST ?= dist

.PHONY: submission dist

RELEASE := grid-problems-1.0
BUNDLE  := $(BUILD)/tools/bundle
PACK    := sh tools/handin/pack.sh
SINGLES := $(GRADED:%=$(DIST)/%.cpp)
SHORT   := $(if $(wildcard dungeon_dp/short/main.cpp),$(DIST)/dungeon_dp_short.cpp)
ZIPS    := $(GRADED:%=$(DIST)/%.zip) $(DIST)/relatorio.zip

TOOLS += tools/bundle
$(BUNDLE): $(call main,tools/bundle) $(SHARED)

submission: $(SINGLES) $(SHORT) $(ZIPS) ## write a single file and a ZIP for each problem into dist/
	sh tools/handin/who_gets_what.sh $(DIST)
	$(REPORTS) warn

$(SINGLES): $(DIST)/%.cpp: $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) $(wildcard $*/main.cpp $*/agent/main.cpp) > $@

$(SHORT): $(BUNDLE) always
	$(call step,bundle,$@)
	$(BUNDLE) --c++17 dungeon_dp/short/main.cpp > $@

# A problem's ZIP is its slice of the repository, with the same paths.
IN_EVERY_ZIP     := Makefile shared tests/support $(addprefix tools/,demo.sh googletest.sh join_tests.sh test_summary.sh)
IN_micromouse     = micromouse.cpp=$(DIST)/micromouse.cpp tools/mouse_lab \
                    $(wildcard docs/referee.md docs/replay.md) relatorio/dados/jogo.svg
IN_dungeon_dp     = $(SHORT:%=dungeon_dp_short.cpp=%) tools/cave_bench
IN_roguelike_step = tests/golf

$(GRADED:%=$(DIST)/%.zip): $(DIST)/%.zip: $(SINGLES) $(SHORT) always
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

SUITES      += handin
$(BUILD)/tests/handin: | all $(SINGLES) $(SHORT) dist $(if $(shell command -v zip || :),$(ZIPS))
