#include "micromouse/referee/formats/wall_table.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

    bool has_wall(Direction side) const { return (walls >> static_cast<int>(side) & 1) != 0; }
    std::string name() const { return joined("cell x=", x, " y=", y); }
    MazeFault fault(const std::string& cause) const {
        return line == nullptr ? MazeFault(name() + cause) : MazeFault(*line, name() + cause);
    }
};

Sketch assemble(const std::vector<Entry>& entries, int rows, int columns) {
    shared::Grid<const Entry*> table(rows, columns);
    for (const Entry& entry : entries) {
        if (std::exchange(table[{rows - 1 - entry.y, entry.x}], &entry))
            throw entry.fault(" is listed twice");
    }
    Maze maze(rows, columns);
    for (const Cell cell : maze.cells()) {
        if (table[cell] == nullptr) throw Entry{cell.column, rows - 1 - cell.row}.fault(" is missing");
        for (const Direction side : directions) {
            if (table[cell]->has_wall(side)) continue;
            const Cell next = neighbour(cell, side);
            const auto open_but = [&](const std::string& cause) {
                return table[cell]->fault(
                    joined(" is open to the ", direction_names[static_cast<std::size_t>(side)], cause));
            };
            if (!maze.contains(next)) throw open_but(", through the outer wall");
            if (table[next] != nullptr && table[next]->has_wall(turned(side, 2)))
                throw open_but(", but " + table[next]->name() + " has a wall there: the walls disagree");
            maze.open(cell, side);
        }
    }
    return {maze};
}

/// What a line holds before any comment, also as a spreadsheet saves it.
struct Fields {
    std::array<std::string_view, num_fields> first{};
    std::size_t count = 0;

    explicit Fields(const Line& line) {
        const auto parts = [](char byte) {
            return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' || byte == '"';
        };
        const std::string_view text =
            line.text.substr(0, std::min(line.text.find('#'), line.text.find("//")));
        const char* const last = text.data() + text.size();
        for (const char* end = text.data();; ++count) {
            const char* const start = std::find_if_not(end, last, parts);
            if (start == last) break;
            end = std::find_if(start, last, parts);
            if (count < num_fields) first[count] = {start, end};
        }
    }

    bool open_with_number() const { return count > 1 && shared::parse_number<int>(first[0]); }
};

Entry read_entry(const Line& line, const Fields& fields) {
    if (fields.count != num_fields) {
        throw MazeFault(line, joined("expected 6 numbers (x y north east south west), not ", fields.count,
                                     "; a file holds one maze, so put // before each line of any other, and "
                                     "before a remark"));
    }
    const auto number = [&](std::size_t place, int most, const std::string& rule) {
        const int value = shared::parse_number<int>(fields.first[place]).value_or(-1);
        if (value < 0 || value > most) throw MazeFault(line, shared::quoted(fields.first[place]) + rule);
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

/// Whether a line holds two places and four walls, and is no row of a drawing in ones.
bool is_cell(const Line& line) {
    const Fields fields(line);
    const auto is_wall = [](std::string_view field) { return field == "0" || field == "1"; };
    return fields.count == num_fields && fields.open_with_number() &&
           std::all_of(fields.first.begin() + 2, fields.first.end(), is_wall) &&
           line.text.find_first_not_of("1 ") != std::string_view::npos;
}

}  // namespace

bool looks_like_num(const std::vector<Line>& lines) {
    return std::count_if(lines.begin(), lines.end(), is_cell) > 1;
}

Sketch read_num(const std::vector<Line>& lines) {
    std::vector<Entry> entries;
    int rows = 0;
    int columns = 0;
    for (const Line& line : lines) {
        const Fields fields(line);
        // A cell that is mistaken for a remark here is reported as missing.
        if (fields.count < 2 || (!fields.open_with_number() && has_words(line.text))) continue;
        entries.push_back(read_entry(line, fields));
        rows = std::max(rows, entries.back().y + 1);
        columns = std::max(columns, entries.back().x + 1);
    }
    return assemble(entries, rows, columns);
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
        entries.push_back({place / side, place % side, byte & 0xF});
    }
    return assemble(entries, side, side);
}

}  // namespace micromouse
