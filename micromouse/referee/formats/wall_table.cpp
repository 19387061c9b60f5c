#include "micromouse/referee/formats/wall_table.hpp"

#include <algorithm>

#include "shared/number.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr std::size_t num_fields = 6;

struct Entry {
    int x = 0;
    int y = 0;
    int walls = 0;               // a bit for each Direction
    const Line* line = nullptr;  // none in a binary file
    int byte = 0;                // its place in one

    bool has_wall(Direction side) const { return (walls >> static_cast<int>(side) & 1) != 0; }
    std::string name() const { return joined("cell x=", x, " y=", y); }

    [[noreturn]] void fail(const std::string& cause) const {
        if (line != nullptr) throw MazeFault(*line, name() + " " + cause);
        throw MazeFault(joined("byte ", byte, ": ", name(), ' ', cause));
    }
};

shared::Grid<const Entry*> arrange(const std::vector<Entry>& entries) {
    int rows = 0;
    int columns = 0;
    for (const Entry& entry : entries) {
        rows = std::max(rows, entry.y + 1);
        columns = std::max(columns, entry.x + 1);
    }
    shared::Grid<const Entry*> table(rows, columns);
    for (const Entry& entry : entries) {
        const Entry*& place = table[{rows - 1 - entry.y, entry.x}];
        if (place != nullptr) entry.fail("is listed twice");
        place = &entry;
    }
    for (int x = 0; x < columns; ++x) {
        for (int y = 0; y < rows; ++y) {
            if (table[{rows - 1 - y, x}] == nullptr) throw MazeFault(Entry{x, y}.name() + " is missing");
        }
    }
    return table;
}

Sketch assemble(const std::vector<Entry>& entries) {
    const shared::Grid<const Entry*> table = arrange(entries);
    Maze maze(table.rows(), table.columns());
    for (const Cell cell : maze.cells()) {
        for (const Direction side : directions) {
            const Entry& entry = *table[cell];
            if (entry.has_wall(side)) continue;
            const Cell next = neighbour(cell, side);
            const std::string_view way = direction_names[static_cast<std::size_t>(side)];
            if (!maze.contains(next)) entry.fail(joined("is open to the ", way, ", through the outer wall"));
            if (table[next]->has_wall(turned(side, 2))) {
                entry.fail(joined("is open to the ", way, ", but ", table[next]->name(),
                                  " has a wall there: the walls disagree"));
            }
            maze.open(cell, side);
        }
    }
    return {maze};
}

/// The fields before any comment, also as a spreadsheet saves them.
std::vector<std::string> fields_of(const Line& line) {
    constexpr std::u32string_view separators = U" \t,;\"";
    const std::u32string_view text = std::u32string_view(line.text).substr(0, line.text.find('#'));
    std::vector<std::string> fields;
    for (std::size_t end = 0, at = 0; (at = text.find_first_not_of(separators, end)) < text.size();) {
        end = text.find_first_of(separators, at);
        fields.push_back(printable(text.substr(at, end - at)));
    }
    return fields;
}

bool opens_with_number(const std::vector<std::string>& fields) {
    return fields.size() > 1 && fields[0].find_first_not_of("-0123456789") == std::string::npos;
}

bool is_column_titles(const std::vector<std::string>& fields) {
    return fields.size() == num_fields && (fields[0] == "x" || fields[0] == "X");
}

Entry read_entry(const Line& line, const std::vector<std::string>& fields) {
    if (fields.size() != num_fields)
        throw MazeFault(line, joined("expected 6 numbers (x y north east south west), not ", fields.size()));
    const auto number = [&](std::size_t place, int most, const std::string& rule) {
        const std::string& field = fields[place];
        const int value = shared::parse_number<int>(field).value_or(-1);
        if (value < 0 || value > most) throw MazeFault(line, shared::quoted(field) + rule);
        return value;
    };
    static const std::string place_rule = " is no place: x and y count from 0, and " + side_limit_text();
    static const std::string wall_rule = " is no wall: write 1 for a wall and 0 for none";
    Entry entry{number(0, max_maze_side - 1, place_rule), number(1, max_maze_side - 1, place_rule), 0, &line};
    for (std::size_t side = 0; side < directions.size(); ++side) {
        entry.walls |= number(2 + side, 1, wall_rule) << side;
    }
    return entry;
}

}  // namespace

bool is_num_cell(const Line& line) {
    const std::vector<std::string> fields = fields_of(line);
    const auto is_wall = [](const std::string& field) { return field == "0" || field == "1"; };
    const bool one_ink = line.text.find_first_not_of(std::u32string{U' ', line.text[0]}) >= line.text.size();
    return fields.size() == num_fields && opens_with_number(fields) &&
           std::all_of(fields.begin() + 2, fields.end(), is_wall) && !one_ink;
}

Sketch read_num(std::span<const Line> lines) {
    // A cell that is mistaken for prose here is reported as missing.
    while (lines.size() > 1 && !opens_with_number(fields_of(lines.front()))) lines = lines.subspan(1);
    while (lines.size() > 1 && !opens_with_number(fields_of(lines.back())))
        lines = lines.first(lines.size() - 1);
    std::vector<Entry> entries;
    for (const Line& line : lines) {
        const std::vector<std::string> fields = fields_of(line);
        if (!fields.empty() && !is_column_titles(fields)) entries.push_back(read_entry(line, fields));
    }
    return assemble(entries);
}

bool looks_like_maz(std::string_view bytes) {
    const auto is_low = [](char byte) { return (byte & 0xF0) == 0; };
    if (std::all_of(bytes.begin(), bytes.end(), is_low))
        return bytes.find_first_not_of("\t\r\n") != std::string_view::npos;
    // Some editors keep flags in the upper bits. Such a file is known by its size and its outer wall.
    const std::size_t side = maz_side(bytes.size());
    for (std::size_t along = 0; along < side; ++along) {
        const bool west = (bytes[along] & 8) != 0;
        const bool south = (bytes[side * along] & 4) != 0;
        if (!west || !south) return false;
    }
    return side > 0;
}

Sketch read_maz(std::string_view bytes) {
    const int side = static_cast<int>(maz_side(bytes.size()));
    if (side == 0)
        throw MazeFault(joined("a .maz file has 256 or 1024 bytes, but this one has ", bytes.size()));
    std::vector<Entry> entries;
    for (const char byte : bytes) {
        const int place = static_cast<int>(entries.size());
        entries.push_back({place / side, place % side, byte & 0xF, nullptr, place});
    }
    return assemble(entries);
}

}  // namespace micromouse
