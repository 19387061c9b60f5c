// Rows of text in aligned columns.
#pragma once

#include <string>
#include <vector>

namespace micromouse {

using Table = std::vector<std::vector<std::string>>;

/// A name at the left, and figures aligned at the right. No row is longer than the first.
std::string laid_out(const Table& table);

}  // namespace micromouse
