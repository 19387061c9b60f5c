// The names of the seeded suite's mazes, which stand wherever a file's path can.
#pragma once

#include <optional>
#include <string_view>

#include "micromouse/referee/generate.hpp"

namespace micromouse {

inline constexpr std::string_view suite_prefix = "suite:";

struct SuiteName {
    const Family* family = nullptr;  // null if the name is not of the suite
    std::optional<int> number{};     // none for the whole family
};

/// Reads suite:FAMILY or suite:FAMILY:NUMBER.
SuiteName parse_suite_name(std::string_view name);

}  // namespace micromouse
