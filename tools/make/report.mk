# The reports, and the measured figures that the docs share with them.

REPORT_FOLDER ?= relatorio
REPORTS       := $(GRADED) $(if $(HAS_ALL_THREE),relatorio)
FIGURES        = sh tools/figures.sh relatorio/dados README.md $(wildcard docs/*.md)
HAS_TYPST      = command -v $(TYPST) >/dev/null

TYPESET = for name in $(REPORTS); do $(if $(QUIET),,echo "typeset  $(REPORT_FOLDER)/$$name.pdf";) \
            $(TYPST) compile $(TYPESET_FLAGS) --root . --ignore-system-fonts $(REPORT_FOLDER)/$$name.typ || exit; done

.PHONY: relatorio relatorio-runs relatorio-pdf has-typst figures

relatorio: relatorio-runs bench ## measure again, and write the figures into the docs and the reports
	$(if $(AGENT),$(call measure_mouse,details))
	sh tools/report_data.sh $(BUILD) $(REPORT_FOLDER)/dados $(CXX)
	$(FIGURES)
	if $(HAS_TYPST); then $(TYPESET); else \
	  echo 'The figures are new, but Typst is not installed, so the PDFs are not. Hand in again to be told what to do.'; fi

relatorio-runs: all $(if $(AGENT),$(BUILD)/tools/mouse_lab) $(GOLF_BIN) ## only run the commands that the reports show, and draw their pictures
	CXX="$(CXX)" sh tools/report_runs.sh $(BUILD) $(REPORT_FOLDER)/dados $(PROGRAMS)
	$(FIGURES)

relatorio-pdf: has-typst ## only typeset the reports
	$(TYPESET)

figures: ## only copy the figures of relatorio/dados/ into the docs
	$(FIGURES)

# Nothing is built while `relatorio` measures, nor measured in vain.
bench: | $(if $(filter relatorio,$(MAKECMDGOALS)),relatorio-runs)

has-typst:
	$(HAS_TYPST) || { \
	  echo 'The reports need Typst 0.14 or later. README.md gives the command that installs it.' >&2; exit 1; }
