// The cave: writes to resultado.txt the path to F, by moves up and left, that leaves the most HP.
// Compile and run: g++ -O2 -std=c++17 dungeon_dp_short.cpp -o cave && ./cave [--start border] CAVE
// The core is the dynamic programme of dungeon_dp/textbook.hpp.

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <new>
#include <sstream>
#include <stdexcept>
#include <string>

#include "dungeon_dp/textbook.hpp"

namespace {

using Words = std::vector<std::string>;
using Fault = std::invalid_argument;  // a bad command line or a bad cave

constexpr const char* result_path = "resultado.txt";

void require(bool holds, const std::string& fault) {
    if (!holds) throw Fault(fault);
}

/// `place` opens the message of a fault, here and below.
Words words_of(std::string line, const std::string& place) {
    require(line.find('\0') == std::string::npos, place + "a zero byte; save the file as UTF-8");
    if (line.compare(0, 3, "\xEF\xBB\xBF") == 0) line.erase(0, 3);  // Notepad may open a file with this mark
    std::istringstream text(line);
    return {std::istream_iterator<std::string>(text), std::istream_iterator<std::string>()};
}

cave::Hp number(const std::string& word, const std::string& place) {
    char* end = nullptr;
    const cave::Hp value = std::strtoll(word.c_str(), &end, 10);
    if (*end == '\0' && -cave::max_value <= value && value <= cave::max_value) return value;
    throw Fault(place + "'" + word.substr(0, 40) + "' is not a whole number from -10^9 to 10^9");
}

void add_row(const Words& words, const std::string& place, cave::Cave& cave,
             std::optional<cave::Cell>& exit) {
    std::vector<cave::Hp> row;
    for (const std::string& word : words) {
        const cave::Cell cell{static_cast<int>(cave.gains.size()), static_cast<int>(row.size())};
        if (word == "I") {
            require(!cave.entrance, place + "a second I");
            cave.entrance = cell;
            row.push_back(0);
        } else if (word == "F") {
            require(!exit, place + "a second F");
            exit = cell;
            row.push_back(0);
        } else if (word == "X" || word == "#") {
            row.push_back(cave::rock);
        } else {
            row.push_back(number(word, place));
        }
    }
    cave.gains.push_back(row);
}

cave::Cave read_cave(const std::string& path) {
    std::ifstream file(path);
    require(file && !std::filesystem::is_directory(path), path + ": cannot open");
    file.exceptions(std::ios::badbit);  // or a failure to read would pass for the end of the file

    cave::Cave cave;
    std::optional<cave::Cell> exit;
    bool has_header = false;
    cave::Hp rows_left = 0;
    cave::Hp columns = 0;
    std::string line;
    for (int count = 1; std::getline(file, line); ++count) {
        const std::string place = path + ":" + std::to_string(count) + ": ";
        const Words words = words_of(line, place);
        if (words.empty()) continue;
        if (has_header) {
            require(rows_left > 0, place + "more rows than the header says");
            require(static_cast<cave::Hp>(words.size()) == columns,
                    place + "expected " + std::to_string(columns) + " cells");
            add_row(words, place, cave, exit);
            --rows_left;
        } else {
            require(words.size() == 3, place + "expected 'rows columns HP'");
            rows_left = number(words[0], place);
            columns = number(words[1], place);
            cave.hp = number(words[2], place);
            has_header = true;
        }
    }
    require(has_header && rows_left == 0, path + ": rows are missing");
    require(exit.has_value(), path + ": the cave has no exit F");
    cave.exit = *exit;
    return cave;
}

void print_summary(const cave::Solution& solution) {
    if (solution.hp_left) {
        std::cout << "HP left: " << *solution.hp_left << '\n';
    } else {
        std::cout << "Impossible\n";
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
}

void write_result(const cave::Solution& solution) {
    std::ofstream result(result_path, std::ios::binary);
    if (solution.hp_left) {
        for (const cave::Cell cell : solution.path) result << cell.row << ' ' << cell.column << '\n';
    } else {
        result << "imposs\xC3\xADvel\n";  // UTF-8, whatever the compiler's charset
    }
    if (!result.flush()) throw std::runtime_error("cannot write resultado.txt");
}

void run(const Words& arguments) {
    const bool path_alone = arguments.size() == 1 && arguments[0][0] != '-';
    const bool from_border = arguments.size() == 3 && arguments[0] == "--start" && arguments[1] == "border";
    require(path_alone || from_border, "usage: [--start border] CAVE");
    const std::string& path = arguments.back();
    std::error_code absent;
    require(!std::filesystem::equivalent(path, result_path, absent),
            path + ": the result would overwrite it; rename the cave's file");

    const cave::StartRule rule = from_border ? cave::StartRule::border : cave::StartRule::entrance;
    const cave::Solution solution = cave::solve(read_cave(path), rule);
    print_summary(solution);
    write_result(solution);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        run(Words(argv + 1, argv + argc));
        return 0;
    } catch (const Fault& fault) {
        std::cerr << fault.what() << '\n';
        return 2;
    } catch (const std::bad_alloc&) {
        std::cerr << "out of memory\n";
        return 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
