// Fuzzes the cave reader. Any bytes must give a cave or a BadInput, and the same one however they are cut
// into blocks and in whichever order they are read. The fast readers must agree with the plain one.

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>

#include "dungeon_dp/large/least_hp.hpp"
#include "dungeon_dp/large/solve.hpp"
#include "dungeon_dp/reader/fields.hpp"
#include "dungeon_dp/reader/plain_row.hpp"
#include "dungeon_dp/reader/vector_row.hpp"
#include "dungeon_dp/reader/word_row.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

struct Reading {
    std::vector<cave::Row> rows;
    std::string fault;
};

cave::CaveFile file_of(std::string_view bytes, std::size_t block_size) {
    return cave::CaveFile(
        cave::Source("fuzz", std::make_unique<std::istringstream>(std::string(bytes)), block_size));
}

Reading read(std::string_view bytes, std::size_t block_size, cave::Order order) {
    try {
        cave::CaveFile file = file_of(bytes, block_size);
        std::vector<cave::Row> rows(static_cast<std::size_t>(file.header().rows));
        file.sweep(order, [&](const cave::RowInCave& place) {
            rows.at(static_cast<std::size_t>(place.index)) = place.row;
        });
        return {rows, ""};
    } catch (const shared::BadInput& error) {
        return {{}, error.what()};
    }
}

void check_solvers(std::string_view bytes) {
    cave::CaveFile file = file_of(bytes, 4096);
    for (const cave::StartRule rule : {cave::StartRule::entrance, cave::StartRule::border}) {
        const cave::Hp least = cave::least_hp(file, rule).value_or(cave::infinite);
        const cave::Solution solution = cave::solve_large(file, rule, file.header().hp);
        require(solution.hp_left.has_value() == (file.header().hp >= least));
        require(solution.path == cave::solve(cave::read_cave(file, file.header().hp), rule).path);
    }
}

void check_fast_readers(std::string_view line) {
    static cave::WordReader words;
    const std::size_t columns = cave::shape_of(line).size();
    const auto is_as_plain = [&](const cave::Row& fast) {
        cave::Row plain;
        return cave::read_plain_row(line, columns, plain) == columns && fast == plain;
    };
    if (columns == 0) return;
    if (cave::Row row; cave::read_vector_row(line, columns, row)) require(is_as_plain(row));
    if (cave::Row row; words.read(line, columns, row)) require(is_as_plain(row));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const Reading down = read(bytes, 4096, cave::Order::top_down);
    const Reading up = read(bytes, 8, cave::Order::bottom_up);
    require(down.rows == up.rows);
    require(down.fault == up.fault);
    if (down.fault.empty()) check_solvers(bytes);
    for (const std::string_view line : shared::split_lines(bytes)) check_fast_readers(cave::trimmed(line));
    return 0;
}
