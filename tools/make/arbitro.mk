# The referee as a problem on the online judge MOJ runs it. docs/moj.md gives the steps.

.PHONY: arbitro

arbitro: $(BUILD)/arbitro ## build the referee as a static program for the judge MOJ
	[ -n '$(STATIC)' ] || { echo 'MOJ needs a static $<, which cannot be linked here: use Linux' >&2; exit 1; }

$(BUILD)/arbitro: $(call objects,micromouse/referee/arbitro/main.cpp) $(REFEREE) $(SHARED)
	$(call step,link,$@)
	$(LINK) $(STATIC:-static=-static -s) $^ $(LDLIBS) -pthread -o $@

$(BUILD)/tests/referee: | $(BUILD)/arbitro
