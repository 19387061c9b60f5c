// The mouse's constants by name: to change them for a trial, to tune them, and to write them as source.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "micromouse/agent/tuning.hpp"
#include "micromouse/referee/maze.hpp"

namespace lab {

using micromouse::agent::PerKind;
using micromouse::agent::Tuning;

/// The parts of a game, which are tuned one after the other so that the noise of one spares the rest.
enum class Part { guided_search, blind_search, runs };

/// Tuning moves a constant along a scale from 0 to 1. A `power` above 1 gives small values more of it.
struct Constant {
    std::string name;
    std::span<float> values;  // one, or one for each kind
    Part part;
    double least;
    double most;
    double power;

    double place_of(double value) const;
    float value_at(double place) const;
};

/// The tunable constants of `tuning`, in the order of their declaration.
std::vector<Constant> constants_of(Tuning& tuning);

/// Gives every kind the mean of each constant, so that telling them apart is of no use.
Tuning with_one_kind(Tuning tuning);

/// Applies changes such as "read_after=1,distance*2" to every kind, or "gap@contest=0" to one.
/// Throws BadInput.
Tuning changed(Tuning tuning, const std::string& changes);

/// The text of tuning.cpp.
std::string source_of(Tuning tuning);

/// A kind of maze, and the generated families that it is fitted on.
struct Kind {
    std::string_view name;
    float prior;  // a choice: how common we expect such mazes to be
    std::vector<std::string_view> families;

    /// A maze that no published figure is measured on. A few are large.
    micromouse::Maze tuning_maze(std::uint64_t number) const;
};
const std::array<Kind, micromouse::agent::kind_count>& kinds();

}  // namespace lab
