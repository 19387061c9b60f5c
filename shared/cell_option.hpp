// A cell, or a size, as it is typed on a command line.
#pragma once

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>

#include "shared/arguments.hpp"
#include "shared/cell.hpp"
#include "shared/text.hpp"

namespace shared {

/// Two whole numbers from 0, with one of `separators` or blanks between them.
inline std::optional<Cell> parse_cell(std::string text, const char* separators = ",;") {
    if (const std::size_t at = text.find_first_of(separators); at != std::string::npos) text[at] = ' ';
    std::istringstream words(text);
    Cell cell;
    std::string rest;
    if (!(words >> cell.row >> cell.column) || words >> rest || std::min(cell.row, cell.column) < 0)
        return std::nullopt;
    return cell;
}

/// The value of an option that takes ROW,COLUMN. Throws BadInput.
inline std::optional<Cell> cell_option(const Arguments& arguments, const std::string& name) {
    const std::optional<std::string> text = arguments.value(name);
    if (!text) return std::nullopt;
    if (const std::optional<Cell> cell = parse_cell(*text)) return cell;
    throw BadInput(name + " takes ROW,COLUMN, from 0,0 at the top left, not " + shared::quoted(*text));
}

}  // namespace shared
