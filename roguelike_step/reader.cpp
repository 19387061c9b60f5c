#include "roguelike_step/reader.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace roguelike {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Any byte beyond ASCII counts, for the letters with an accent.
bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

bool is_among(char c, std::string_view marks) {
    return marks.find(c) != std::string_view::npos;
}

constexpr std::string_view ignored = " \t\n\v\f\r\x1A[](){},;:'\"`";  // Ctrl-Z ends a DOS file

/// The label that opens `text`, if there is one. A label is a few words, perhaps a number, and a colon.
/// No letter follows its number, so it never holds a case.
std::string_view label_of(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::size_t colon = text.substr(0, longest).find(':');
    if (!is_letter(text[0]) || colon == std::string_view::npos) return "";
    std::size_t size = 0;
    while (is_letter(text[size]) || is_among(text[size], " _-")) ++size;
    while (is_digit(text[size]) || is_among(text[size], " \"#")) ++size;
    return size == colon ? text.substr(0, colon + 1) : "";
}

/// Takes text line by line. A character's place in its case gives its meaning, so a glyph may be a digit.
class CaseParser {
public:
    CaseParser(Layout layout, Glyphs glyphs) : layout_(layout), glyphs_(std::move(glyphs)) {}

    /// The cases that `line` completes. `place` starts the message of a fault in it.
    std::vector<Case> feed(std::string_view line, const std::string& place) {
        if (line.find('\0') != std::string_view::npos)
            throw shared::BadInput(place + shared::zero_byte_fault);
        const std::string plain = shared::plain(line);
        std::string_view text = plain;
        std::vector<Case> cases;
        while (!text.empty()) {
            const std::string_view label = label_of(text);
            const auto is_glyph = [&](char byte) { return glyphs_.tile(byte).has_value(); };
            if (!label.empty() && !(aim_ && std::any_of(label.begin(), label.end(), is_glyph))) {
                if (!aim_ && std::any_of(label.begin(), label.end(), is_digit))
                    label_fault_ = place + "the number in " + shared::quoted(label) +
                                   " is part of a label, and no direction follows; write one after the colon";
                text.remove_prefix(label.size());
                continue;
            }
            const std::string_view character = shared::first_character(text);
            text.remove_prefix(character.size());
            if (is_among(character[0], ignored) && !is_glyph(character[0])) continue;
            place_ = place;
            if (aim_) {
                take_cell(character);
            } else {
                take_digit(character);
            }
            if (cells_ == side * side) cases.push_back(take_case());
        }
        return cases;
    }

    void finish() const {
        if (aim_) fail(short_grid());
    }

private:
    void take_digit(std::string_view character) {
        const int digit = character[0] - '0';
        if (digit >= 1 && digit <= 9) {
            aim_ = aim_of(digit, layout_);
            label_fault_.clear();
        } else if (!label_fault_.empty() && glyphs_.tile(character[0])) {
            throw shared::BadInput(label_fault_);
        } else {
            const bool extra_cell = follows_case_ && glyphs_.tile(character[0]);
            fail(
                std::string(extra_cell ? "the grid has more than 9 cells, or a direction is missing: " : "") +
                "a direction is a digit from 1 to 9, not " + shared::quoted(character) +
                shared::utf8_advice(character));
        }
    }

    void take_cell(std::string_view character) {
        if (const std::optional<Tile> tile = glyphs_.tile(character[0])) {
            room_[{cells_ / side, cells_ % side}] = *tile;
            players_ += *tile == Tile::player ? 1 : 0;
            ++cells_;
        } else if (!is_digit(character[0])) {
            fail("unknown character " + shared::quoted(character) + "; floor is '" + glyphs_.of(Tile::floor) +
                 "', wall '" + glyphs_.of(Tile::wall) + "' and the player '" + glyphs_.of(Tile::player) +
                 "'" + shared::utf8_advice(character));
        } else if (cells_ == 0) {
            fail("a direction is a single digit from 1 to 9, but " + shared::quoted(character) +
                 " follows it");
        } else {
            fail(short_grid() + " before the digit " + shared::quoted(character));
        }
    }

    Case take_case() {
        if (players_ != 1) fail("the grid must hold one player, not " + std::to_string(players_));
        if (room_[centre] != Tile::player) fail("the player must be at the centre of the grid");
        cells_ = players_ = 0;
        follows_case_ = true;
        return {*std::exchange(aim_, std::nullopt), room_};
    }

    std::string short_grid() const {
        return "the grid is short: it has " + std::to_string(cells_) + " of its 9 cells";
    }

    [[noreturn]] void fail(const std::string& cause) const { throw shared::BadInput(place_ + cause); }

    Layout layout_;
    Glyphs glyphs_;
    std::string place_;  // of the last character that was not blank
    // The message if cells come next, since a label's number may be meant as the direction.
    std::string label_fault_;
    std::optional<shared::Cell> aim_;
    Room room_{side, side};
    int cells_ = 0;
    int players_ = 0;
    bool follows_case_ = false;
};

constexpr std::streamsize most_bytes = 16'000'000;  // of a line, and of all the input if it is UTF-16

/// The next line, which is valid until the next call. Its limit ends an endless one.
std::optional<std::string_view> next_line(std::istream& input, std::int64_t number) {
    static std::array<char, most_bytes + 1> line;
    input.getline(line.data(), std::ssize(line));
    if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read standard input");
    if (input.gcount() == 0) return std::nullopt;
    if (input.fail())
        throw shared::BadInput("stdin:" + std::to_string(number) +
                               ": the line is longer than the limit of 16 MB");
    return std::string_view(line.data(), static_cast<std::size_t>(input.gcount() - (input.eof() ? 0 : 1)));
}

}  // namespace

Case read_case(const std::vector<std::string>& words, Layout layout, const Glyphs& glyphs) {
    std::string text;
    for (const std::string& word : words) text += word + ' ';
    CaseParser parser(layout, glyphs);
    const std::vector<Case> cases = parser.feed(text, "");
    parser.finish();
    if (cases.size() != 1) {
        throw shared::BadInput("the arguments must hold one case, not " + std::to_string(cases.size()) +
                               "; standard input takes any number");
    }
    return cases.front();
}

void read_cases(Layout layout, const Glyphs& glyphs, const std::function<void(const Case&)>& answer) {
    const bool is_utf16 = std::cin.peek() >= 0xFE;  // its mark opens with FE or FF, which UTF-8 never has
    std::istringstream converted(is_utf16 ? shared::to_text(shared::read_file("-", most_bytes), "stdin")
                                          : "");
    std::istream& input = is_utf16 ? converted : std::cin;
    CaseParser parser(layout, glyphs);
    std::int64_t number = 1;
    while (const std::optional<std::string_view> text = next_line(input, number)) {
        if (text->empty()) ++number;
        for (const std::string_view line : shared::split_lines(*text)) {  // a CR alone ends a line too
            for (const Case& found : parser.feed(line, "stdin:" + std::to_string(number++) + ": "))
                answer(found);
        }
    }
    parser.finish();
}

}  // namespace roguelike
