# The reports, and the measured figures that the docs share with them.

TYPST         ?= typst
REPORT_FOLDER ?= relatorio
REPORTS        = sh tools/reports.sh $(REPORT_FOLDER) $(TYPST)
FIGURES        = sh tools/figures.sh relatorio/dados README.md $(wildcard docs/*.md)
COUNTED       := $(SUITES:%=$(BUILD)/tests/%)

.PHONY: relatorio relatorio-pdf fresh-reports has-typst figures

relatorio: has-typst all bench $(COUNTED) ## measure again, and write the figures into the docs and the reports
	$(call measure_mouse,details)
	sh tools/report_data.sh $(BUILD) $(REPORT_FOLDER)/dados $(CXX)
	$(FIGURES)
	$(REPORTS) typeset

relatorio-pdf: has-typst ## only typeset the reports
	$(REPORTS) typeset

figures: ## only copy the figures of relatorio/dados/ into the docs
	$(FIGURES)

fresh-reports:
	$(REPORTS) refresh

# Nothing is built while `relatorio` measures, nor measured in vain.
bench: | $(if $(filter relatorio,$(MAKECMDGOALS)),has-typst all $(COUNTED))

has-typst:
	@command -v $(TYPST) >/dev/null || { \
	  echo 'The reports need Typst 0.13 or later. Get it with `conda install -c conda-forge typst`,'; \
	  echo '`brew install typst` or `winget install Typst.Typst`, or from github.com/typst/typst/releases.'; \
	  echo 'To install nothing, unpack the dist/relatorio.zip of `make submission`, and upload its files'; \
	  echo 'to the editor at typst.app.'; \
	  exit 1; } >&2
