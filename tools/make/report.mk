# The reports, and the measured figures that the docs share with them.

REPORT_FOLDER ?= relatorio
REPORTS       := $(GRADED) relatorio
FIGURES        = sh tools/figures.sh relatorio/dados README.md $(wildcard docs/*.md)
COUNTED       := $(SUITES:%=$(BUILD)/tests/%)

TYPESET = for name in $(REPORTS); do $(if $(QUIET),,echo "typeset  $(REPORT_FOLDER)/$$name.pdf";) \
            $(TYPST) compile --root . --ignore-system-fonts $(REPORT_FOLDER)/$$name.typ || exit; done

.PHONY: relatorio relatorio-runs relatorio-pdf has-typst figures

relatorio: has-typst relatorio-runs bench $(COUNTED) ## measure again, and write the figures into the docs and the reports
	$(call measure_mouse,details)
	sh tools/report_data.sh $(BUILD) $(REPORT_FOLDER)/dados $(CXX)
	$(FIGURES)
	$(TYPESET)

relatorio-runs: all $(BUILD)/tools/mouse_lab ## only run the commands that the reports show, and draw their pictures
	CXX="$(CXX)" sh tools/report_runs.sh $(BUILD) $(REPORT_FOLDER)/dados $(PROGRAMS)
	$(FIGURES)

relatorio-pdf: has-typst ## only typeset the reports
	$(TYPESET)

figures: ## only copy the figures of relatorio/dados/ into the docs
	$(FIGURES)

# Nothing is built while `relatorio` measures, nor measured in vain.
bench: | $(if $(filter relatorio,$(MAKECMDGOALS)),has-typst relatorio-runs $(COUNTED))

has-typst:
	command -v $(TYPST) >/dev/null || { \
	  echo 'The reports need Typst 0.14 or later. README.md gives the command that installs it.' >&2; exit 1; }
