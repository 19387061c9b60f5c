#include "shared/text.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "shared/program.hpp"

namespace shared {
namespace {

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

/// What stands in for a character that a paste brings. Any other stays as it is.
std::string_view plain_spelling(std::string_view character) {
    using namespace std::string_view_literals;
    const auto is_one_of = [&](auto... pasted) { return ((character == pasted) || ...); };
    if (is_one_of("\u00A0"sv, "\u202F"sv, "\u2007"sv)) return " ";               // no-break spaces
    if (is_one_of("\u2002"sv, "\u2003"sv, "\u2009"sv, "\u3000"sv)) return " ";   // wide and thin spaces
    if (is_one_of("\u2212"sv, "\u2013"sv)) return "-";                           // minus sign, en dash
    if (is_one_of("\u2018"sv, "\u2019"sv, "\u201C"sv, "\u201D"sv)) return "\"";  // curly quotes
    if (is_one_of("\u200B"sv, "\u2060"sv, "\uFEFF"sv)) return "";                // zero-width spaces
    if (is_one_of("\u200C"sv, "\u200D"sv, "\u200E"sv, "\u200F"sv)) return "";    // joiners, direction
    return character;
}

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with("\xFE\xFF") ? 0 : 1;  // the place of a unit's high byte
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return U'\uFFFD';  // the file was cut short
        return static_cast<char32_t>((bytes[at + high] & 0xFF) << 8 | (bytes[at + 1 - high] & 0xFF));
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {  // one character in two units
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append_character(text, code);
    }
    return text;
}

}  // namespace

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string to_text(std::string bytes, const std::string& name) {
    if (is_utf16(bytes)) bytes = from_utf16(bytes);
    if (bytes.starts_with("\uFEFF")) bytes.erase(0, 3);
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
        const auto line = 1 + std::count(bytes.data(), &bytes[zero], '\n');
        throw BadInput(name + ":" + std::to_string(line) + ": " + zero_byte_fault);
    }
    return bytes;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    each_line(text, [&](std::string_view line) { lines.push_back(line); });
    return lines;
}

std::string plain(std::string_view line) {
    if (is_ascii(line)) return std::string(line);
    std::string text(line.size(), ' ');  // no spelling is longer than its character
    std::size_t size = 0;
    while (!line.empty()) {
        const std::string_view character = (line[0] & 0x80) == 0 ? line.substr(0, 1) : first_character(line);
        for (const char byte : character.size() == 1 ? character : plain_spelling(character))
            text[size++] = byte;
        line.remove_prefix(character.size());
    }
    text.resize(size);
    return text;
}

std::string_view first_character(std::string_view text) {
    // In UTF-8, the ones that open a character's first byte count its bytes, and the others open with 10.
    const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    std::size_t found = 1;
    while (found < std::min(size, text.size()) && (text[found] & 0xC0) == 0x80) ++found;
    return text.substr(0, found == size ? size : 1);
}

void append_character(std::string& text, char32_t code) {
    int tail = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((tail == 0 ? 0 : 0xFF80U >> tail) | code >> (6 * tail));
    while (tail-- > 0) text += static_cast<char>(0x80 | (code >> (6 * tail) & 0x3F));
}

std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::string_view character = first_character(text);
        const auto first = static_cast<unsigned char>(text[0]);
        // The control characters beyond ASCII, and the soft hyphen, open with the byte C2.
        if (character.size() == 1 ? first >= ' ' && first <= '~' : first > 0xC2) {
            shown += character;
            text.remove_prefix(character.size());
        } else {
            shown += {'\\', 'x', hex[first / 16U], hex[first % 16U]};
            text.remove_prefix(1);
        }
    }
    return "'" + shown + (text.empty() ? "'" : "...'");
}

std::string utf8_advice(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
        if ((text[0] & 0x80) != 0 && first_character(text).size() == 1) return "; save the file as UTF-8";
    }
    return "";
}

}  // namespace shared
