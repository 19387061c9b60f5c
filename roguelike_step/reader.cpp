#include "roguelike_step/reader.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "shared/program.hpp"
#include "shared/text.hpp"

namespace roguelike {
namespace {

bool is_digit(char32_t code) {
    return code >= '0' && code <= '9';
}

/// Of the Latin alphabet, with or without an accent.
bool is_letter(char32_t code) {
    return ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || (code >= 0xC0 && code < 0x250);
}

bool is_among(char32_t code, std::u32string_view marks) {
    return marks.find(code) != std::u32string_view::npos;
}

constexpr std::u32string_view punctuation = U"[](){},;:'\"`\u2018\u2019\u201C\u201D";

/// The bytes of the label that opens `text`, or 0. A label is a few words, perhaps a number, and a colon.
/// No letter follows its number, so it never holds a case.
std::size_t label_size(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::size_t colon = text.substr(0, longest).find(':');
    if (colon == std::string_view::npos) return 0;
    const std::u32string label = shared::characters(text.substr(0, colon));
    const auto in_words = [](char32_t code) { return is_letter(code) || is_among(code, U" _-"); };
    const auto in_number = [](char32_t code) { return is_digit(code) || is_among(code, U" \"#"); };
    const auto number = std::find_if_not(label.begin(), label.end(), in_words);
    return is_letter(label[0]) && std::all_of(number, label.end(), in_number) ? colon + 1 : 0;
}

/// Takes text piece by piece. A character's place in its case gives its meaning, so a glyph may be a digit.
class CaseParser {
public:
    CaseParser(Layout layout, Glyphs glyphs) : layout_(layout), glyphs_(std::move(glyphs)) {}

    /// The cases that `text` completes. `place` starts the message of a fault in it.
    std::vector<Case> feed(std::string_view text, const std::string& place) {
        std::vector<Case> cases;
        while (!text.empty()) {
            const std::string_view label = text.substr(0, is_letter(text[0] & 0xFF) ? label_size(text) : 0);
            const auto is_glyph = [&](char byte) { return glyphs_.tile(byte).has_value(); };
            if (!label.empty() && !(aim_ && std::any_of(label.begin(), label.end(), is_glyph))) {
                if (!aim_ && std::any_of(label.begin(), label.end(), is_digit))
                    label_fault_ = place + "the number in " + shared::quoted(label) +
                                   " is part of a label, and no direction follows; write one after the colon";
                text.remove_prefix(label.size());
                continue;
            }
            std::string_view character = text;
            const char32_t code = shared::take_character(text);
            character.remove_suffix(text.size());
            if (shared::is_blank(code) || shared::is_zero_width(code)) continue;
            if (is_among(code, punctuation) && !is_glyph(character[0])) continue;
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
        } else if (character[0] < '0' || character[0] > '9') {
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

/// Whether the text so far should be parsed now: it ends a line, or is long. A long line is cut, where it
/// can be, after a sign that no label holds, and never inside a CRLF.
bool is_piece(std::string_view text) {
    const auto last = static_cast<unsigned char>(text.back());
    const bool is_sign = std::ispunct(last) != 0 && !is_among(last, U"_-\"#");
    return last == '\n' || (is_sign && text.size() >= 4'000) ||
           text.size() >= (last == '\r' ? 256'000 : 64'000);
}

/// Reads the next piece into `text`, and returns false at the end of the input.
bool read_piece(std::istream& input, shared::Decoder& decoder, std::string& text) {
    text.clear();
    const std::istream::sentry ready(input, true);  // sends the answers so far
    for (int next = 0; ready && (next = input.rdbuf()->sbumpc()) != EOF;) {
        const auto byte = static_cast<char>(next);
        text += decoder.feed({&byte, 1});
        if (!text.empty() && is_piece(text)) return true;
    }
    // std::cin leaves a read error with the C stream beneath it.
    if (input.bad() || (&input == &std::cin && std::ferror(stdin) != 0)) {
        throw std::runtime_error("cannot read standard input");
    }
    text += decoder.finish();
    return false;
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

void read_cases(std::istream& input, Layout layout, const Glyphs& glyphs,
                const std::function<void(const Case&)>& answer) {
    CaseParser parser(layout, glyphs);
    shared::Decoder decoder;
    std::string text;
    std::int64_t number = 1;
    for (bool more = true; more;) {
        more = read_piece(input, decoder, text);
        for (const std::string_view line : shared::split_lines(text)) {
            for (const Case& found : parser.feed(line, "stdin:" + std::to_string(number++) + ": "))
                answer(found);
        }
        if (!text.ends_with('\n') && !text.ends_with('\r')) --number;  // the line goes on
    }
    parser.finish();
}

}  // namespace roguelike
