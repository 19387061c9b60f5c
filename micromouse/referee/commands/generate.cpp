// `referee generate`: one seeded maze.
#include <algorithm>
#include <limits>

#include "micromouse/referee/commands/commands.hpp"
#include "micromouse/referee/commands/options.hpp"
#include "micromouse/referee/commands/output.hpp"
#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {

int generate_command(const shared::Arguments& arguments) {
    const Family& family = family_named(sole_operand(arguments, "family"));
    const std::string size = arguments.value("--size").value_or("16");
    const bool is_square = size.find('x') == std::string::npos;
    const auto [rows, columns] =
        parse_pair(is_square ? size + 'x' + size : size, 'x').value_or(std::pair(0, 0));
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

}  // namespace micromouse
