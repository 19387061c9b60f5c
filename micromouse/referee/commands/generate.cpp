// `referee generate`: one seeded maze.
#include <algorithm>
#include <limits>

#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/cell_option.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

int run_generate(const shared::Arguments& arguments, const std::string& /*invoked_as*/) {
    const Family& family = family_named(sole_operand(arguments, "family"));
    const std::string size = arguments.value("--size").value_or("16");
    const bool is_square = size.find('x') == std::string::npos;
    const auto [rows, columns] =
        shared::parse_cell(is_square ? size + 'x' + size : size, "x").value_or(Cell{});
    if (std::max(rows, columns) > max_maze_side || rows * columns < 2) {
        throw shared::BadInput(joined("--size takes ROWSxCOLUMNS or one side, with sides to ", max_maze_side,
                                      " and at least two cells, not ", shared::quoted(size)));
    }
    const std::int64_t seed =
        arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1);
    write_file(arguments.value("-o").value_or("-"),
               draw_maze(generate(family, rows, columns, static_cast<std::uint64_t>(seed))));
    return 0;
}

}  // namespace

Subcommand generate_command() {
    return {"generate",
            "FAMILY",
            "write a maze",
            {{"--size", "ROWSxCOLUMNS", "or one number for a square (default 16)"},
             {"--seed", "NUMBER", "the same seed gives the same maze (default 1)"},
             {"-o", "FILE", "write to a file in place of stdout"}},
            run_generate};
}

}  // namespace micromouse
