// A solution in words: the text of resultado.txt, and the summary for a person.
#pragma once

#include <optional>
#include <string>

#include "dungeon_dp/cave.hpp"
#include "shared/output.hpp"

namespace cave {

/// A line `row column` for each cell of the path, or the line `impossível`.
void write_result(const Solution& solution, shared::OutputFile& file);

/// The HP left, the start cell and the rule that chose it. `asked` is the rule on the command line.
std::string summary(const Solution& solution, StartRule asked);

std::string least_hp_summary(std::optional<Hp> least);

}  // namespace cave
