# `make` builds the mouse, build/micromouse, from micromouse/agent/.
# `make run` also builds a referee (POSIX only), which plays the mouse on an example maze.

CXXFLAGS ?= -O2
COMMON   := $(wildcard micromouse/*.hpp shared/*.?pp)
PAGE     := $(patsubst %,build/generated/%.inc,$(wildcard micromouse/referee/page/*.*))

build/micromouse: $(wildcard micromouse/agent/*.?pp) $(COMMON)
	mkdir -p build
	$(CXX) -std=c++20 -I. $(CXXFLAGS) $(filter micromouse/%.cpp,$^) -o $@

build/referee: $(wildcard micromouse/referee/*.?pp micromouse/referee/*/*.?pp) $(COMMON) $(PAGE)
	$(CXX) -std=c++20 -I. -Ibuild/generated $(CXXFLAGS) $(filter %.cpp,$^) -pthread -o $@

build/generated/%.inc: %
	mkdir -p $(@D)
	{ printf 'R"embedded('; cat $<; printf ')embedded"\n'; } > $@

run: build/micromouse build/referee
	build/referee play --replay build/game.html micromouse/examples/small.txt

clean:
	rm -rf build

.PHONY: run clean
