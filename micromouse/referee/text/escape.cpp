#include "micromouse/referee/text/escape.hpp"

#include <initializer_list>
#include <utility>

#include "micromouse/referee/text/characters.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

using Replacements = std::initializer_list<std::pair<char, std::string_view>>;

std::string replaced(std::string_view text, Replacements replacements) {
    std::string result;
    for (const char& letter : text) {
        std::string_view piece(&letter, 1);
        for (const auto& [from, to] : replacements) {
            if (letter == from) piece = to;
        }
        result += piece;
    }
    return result;
}

}  // namespace

std::string printable(std::u32string_view text) {
    std::string utf8;
    for (const char32_t code : text) {
        const bool is_unsafe =
            code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
        shared::append_character(utf8, is_unsafe ? U'\uFFFD' : code);
    }
    return utf8;
}

std::string printable(std::string_view text) {
    return printable(characters(text));
}

std::string markup_text(std::string_view text) {
    return replaced(printable(text), {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}});
}

std::string json_string(std::string_view text) {
    return '"' + replaced(printable(text), {{'"', "\\\""}, {'\\', "\\\\"}, {'<', "\\u003c"}}) + '"';
}

std::string csv_field(std::string_view text) {
    std::string field(text);
    if (field.find_first_of("=+-@\t\r") == 0) field.insert(0, 1, '\'');
    if (field.find_first_of(",;\"\t\r\n") == std::string::npos) return field;
    return '"' + replaced(field, {{'"', "\"\""}}) + '"';
}

}  // namespace micromouse
