# `make` builds build/roguelike_step, and `make run` tries it on some examples.
# The golf entries are roguelike_step/golf.cpp and golf.c; README.md explains them.

CXXFLAGS ?= -O2

build/roguelike_step: $(filter-out %/golf.cpp,$(wildcard roguelike_step/*.?pp shared/*.?pp))
	mkdir -p build
	$(CXX) -std=c++20 -I. $(CXXFLAGS) $(filter %.cpp,$^) -o $@

run: build/roguelike_step
	$< < roguelike_step/examples/cases.txt

clean:
	rm -rf build

.PHONY: run clean
