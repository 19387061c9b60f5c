#include "micromouse/referee/text/table.hpp"

#include <algorithm>

#include "micromouse/referee/text/characters.hpp"
#include "micromouse/referee/text/escape.hpp"

namespace micromouse {

std::string laid_out(const Table& table) {
    std::vector<std::size_t> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            widths[at] = std::max(widths[at], characters(row[at]).size());
        }
    }
    std::string text;
    for (const auto& row : table) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            const std::string gap(widths[at] - characters(row[at]).size(), ' ');
            text += at == 0 ? printable(row[at]) + gap : "  " + gap + row[at];
        }
        text += '\n';
    }
    return text;
}

}  // namespace micromouse
