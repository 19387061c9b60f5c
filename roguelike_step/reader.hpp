// Reads cases: a digit, then nine cells. White space, labels and the punctuation of a pasted list are
// ignored. A fault in the text is a BadInput.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "roguelike_step/notation.hpp"
#include "roguelike_step/step.hpp"
#include "shared/cell.hpp"

namespace roguelike {

struct Case {
    shared::Cell aim;
    Room room;
};

/// The one case that the words of a command line spell.
Case read_case(const std::vector<std::string>& words, Layout layout, const Glyphs& glyphs);

/// Calls `answer` for each case of the standard input as soon as its last line is read. UTF-16 is read
/// whole first. A read error throws.
void read_cases(Layout layout, const Glyphs& glyphs, const std::function<void(const Case&)>& answer);

}  // namespace roguelike
