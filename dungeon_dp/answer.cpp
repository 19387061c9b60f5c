#include "dungeon_dp/answer.hpp"

#include <array>
#include <charconv>

namespace cave {

void write_result(const Solution& solution, shared::OutputFile& file) {
    constexpr std::size_t batch = 1 << 16;
    std::string text =
        solution.hp_left ? "" : "imposs\xC3\xADvel\n";  // UTF-8, whatever the compiler's charset
    for (const shared::Cell cell : solution.path) {
        std::array<char, 24> line{};
        char* end = std::to_chars(line.data(), &line[11], cell.row).ptr;
        *end++ = ' ';
        end = std::to_chars(end, &line[23], cell.column).ptr;
        *end++ = '\n';
        text.append(line.data(), static_cast<std::size_t>(end - line.data()));
        if (text.size() < batch) continue;
        file.write(text);
        text.clear();
    }
    file.write(text);
}

std::string summary(const Solution& solution, StartRule asked) {
    const bool from_entrance = solution.rule == StartRule::entrance;
    const std::string reason = asked == StartRule::border ? "--start border" : "the cave has no I";
    if (!solution.hp_left) {
        return from_entrance ? "Impossible: no path from I reaches F alive.\n"
                               "To start at the best border cell instead, try --start border.\n"
                             : "Impossible: no path from a border cell reaches F alive (" + reason + ").\n";
    }
    const shared::Cell start = solution.path.front();
    return "HP left: " + std::to_string(*solution.hp_left) + "\nStart: " + std::to_string(start.row) + " " +
           std::to_string(start.column) +
           (from_entrance ? ", the cell marked I" : ", the best border cell (" + reason + ")") + "\n";
}

std::string least_hp_summary(std::optional<Hp> least) {
    return "Least starting HP: " + (least ? std::to_string(*least) : "none is enough") + "\n";
}

}  // namespace cave
