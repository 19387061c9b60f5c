#include "micromouse/referee/text/escape.hpp"

#include <bit>
#include <initializer_list>
#include <utility>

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

/// Removes the first character from `text`, which is not empty.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0xC2 || lead > 0xF4) return lead;
    const auto tail = static_cast<std::size_t>(std::countl_one(lead) - 1);
    char32_t code = lead & (0x3FU >> tail);
    for (std::size_t at = 0; at < tail; ++at) {
        if (at == text.size() || (text[at] & 0xC0) != 0x80) return lead;
        code = code << 6 | static_cast<char32_t>(text[at] & 0x3F);
    }
    text.remove_prefix(tail);
    return code;
}

}  // namespace

std::u32string characters(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) codes += take_character(text);
    return codes;
}

std::string printable(std::u32string_view text) {
    std::string utf32;
    for (char32_t code : text) {
        if (code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF) code = 0xFFFD;
        for (int byte = 0; byte < 4; ++byte) utf32 += static_cast<char>(code >> (8 * byte));
    }
    std::string utf8;
    shared::append_utf8(utf8, utf32, {.unit = 4});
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
