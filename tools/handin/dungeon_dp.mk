# `make` builds build/dungeon_dp, and `make run` solves an example under both start rules.

CXXFLAGS ?= -O2

build/dungeon_dp: $(wildcard dungeon_dp/*.?pp dungeon_dp/*/*.?pp shared/*.?pp)
	mkdir -p build
	$(CXX) -std=c++20 -I. $(CXXFLAGS) $(filter %.cpp,$^) -o $@

run: build/dungeon_dp
	$< --show dungeon_dp/examples/small.txt
	$< --show --start border dungeon_dp/examples/small.txt

clean:
	rm -rf build

.PHONY: run clean
