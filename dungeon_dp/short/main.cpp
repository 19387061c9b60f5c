// The cave: writes to resultado.txt the path to F, by moves up and left, that leaves the most HP.
// Compile and run: g++ -std=c++17 dungeon_dp_short.cpp -o cave && ./cave [--start border] CAVE
// The core is the dynamic programme of dungeon_dp/textbook.hpp.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

#include "dungeon_dp/textbook.hpp"

using Words = std::vector<std::string>;

static void require(bool holds, const std::string& fault) {
    if (!holds) throw std::invalid_argument(fault);
}

static cave::Hp number(const std::string& word, const std::string& place) {
    std::istringstream text(word);
    cave::Hp value = 0;
    require(text >> value && text.eof() && -cave::max_value <= value && value <= cave::max_value,
            place + "'" + word.substr(0, 40) + "' is not a whole number from -10^9 to 10^9");
    return value;
}

static void add_row(const Words& words, const std::string& place, cave::Cave& cave,
                    std::optional<cave::Cell>& exit) {
    std::vector<cave::Hp>& row = cave.gains.emplace_back();
    for (const std::string& word : words) {
        if (word == "I" || word == "F") {
            std::optional<cave::Cell>& mark = word == "I" ? cave.entrance : exit;
            require(!mark, place + (word == "I" ? "a second I" : "a second F"));
            mark = {static_cast<int>(cave.gains.size()) - 1, static_cast<int>(row.size())};
            row.push_back(0);
        } else {
            row.push_back(word == "X" || word == "#" ? cave::rock : number(word, place));
        }
    }
}

static cave::Cave read_cave(const std::string& path) {
    std::ifstream file(path);
    require(file && !std::filesystem::is_directory(path), path + ": cannot open");
    file.exceptions(std::ios::badbit);  // or a failure to read would pass for the end of the file
    cave::Cave cave;
    std::vector<cave::Hp> header;  // rows, columns, HP
    std::optional<cave::Cell> exit;
    std::string line;
    for (int count = 1; std::getline(file, line); ++count) {
        const std::string place = path + ":" + std::to_string(count) + ": ";
        require(line.find('\0') == std::string::npos, place + "a zero byte; save the file as UTF-8");
        std::istringstream text(line.substr(line.rfind("\xEF\xBB\xBF", 0) == 0 ? 3 : 0));  // Notepad's mark
        const Words words(std::istream_iterator<std::string>(text), {});
        if (header.empty() || words.empty()) {
            require(words.empty() || words.size() == 3, place + "expected 'rows columns HP'");
            for (const std::string& word : words) header.push_back(number(word, place));
            continue;
        }
        require(cave::Hp(cave.gains.size()) < header[0], place + "more rows than the header says");
        require(cave::Hp(words.size()) == header[1],
                place + "expected " + std::to_string(header[1]) + " cells");
        add_row(words, place, cave, exit);
    }
    require(!header.empty() && cave::Hp(cave.gains.size()) == header[0], path + ": rows are missing");
    require(exit.has_value(), path + ": the cave has no exit F");
    return {std::move(cave.gains), header[2], cave.entrance, *exit};
}

int main(int argc, char** argv) try {
    const bool border = argc == 4 && Words(argv + 1, argv + 3) == Words{"--start", "border"};
    require((argc == 2 && argv[1][0] != '-') || border, "usage: [--start border] CAVE");
    const cave::Solution solution =
        cave::solve(read_cave(argv[argc - 1]), border ? cave::StartRule::border : cave::StartRule::entrance);
    std::error_code absent;
    require(!std::filesystem::equivalent(argv[argc - 1], "resultado.txt", absent), "rename the cave's file");
    std::cout << (solution.hp_left ? "HP left: " + std::to_string(*solution.hp_left) : "Impossible") << '\n';
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    std::ofstream result("resultado.txt", std::ios::binary);
    if (!solution.hp_left) result << "imposs\xC3\xADvel\n";
    for (const cave::Cell cell : solution.path) result << cell.row << ' ' << cell.column << '\n';
    if (!result.flush()) throw std::runtime_error("cannot write resultado.txt");
} catch (const std::exception& error) {
    std::cerr << (dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what()) << '\n';
    return dynamic_cast<const std::invalid_argument*>(&error) ? 2 : 1;
}
