#include "shared/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstdio>

#include "shared/program.hpp"

namespace shared {
namespace {

constexpr std::uint32_t replacement_character = 0xFFFD;
constexpr std::array<Encoding, 4> wide_encodings{{{4, false}, {4, true}, {2, false}, {2, true}}};

std::uint32_t code_unit(std::string_view bytes, std::size_t at, Encoding encoding) {
    std::uint32_t code = 0;
    for (std::size_t byte = 0; byte < encoding.unit; ++byte) {
        const std::size_t place = encoding.big_endian ? byte : encoding.unit - 1 - byte;
        code = code << 8 | static_cast<unsigned char>(bytes[at + place]);
    }
    return code;
}

bool is_mostly_ascii(std::string_view bytes, Encoding encoding) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / encoding.unit, 256);
    std::size_t ascii = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const std::uint32_t code = code_unit(bytes, unit * encoding.unit, encoding);
        if (code > 0 && code < 0x80) ++ascii;
    }
    return 2 * ascii > units;
}

/// Whether a code unit is the first half of a surrogate pair.
bool opens_pair(std::uint32_t unit) {
    return unit >> 10 == 0xD800 >> 10;
}

bool is_character(char32_t code) {
    return code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
}

/// The bytes that follow the first in a character's UTF-8.
int tail_size(char32_t code) {
    return (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
}

bool is_low(char byte) {
    return (byte & 0x80) == 0;
}

bool is_tail(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// Every large file passes through here. Compilers make vector code of a loop whose length they know.
bool is_all_ascii(std::string_view bytes) {
    constexpr std::size_t stride = 128;
    std::array<std::uint8_t, 16> seen{};
    for (; bytes.size() >= stride; bytes.remove_prefix(stride)) {
#pragma GCC unroll 8
        for (std::size_t start = 0; start < stride; start += seen.size()) {
            for (std::size_t at = 0; at < seen.size(); ++at)
                seen[at] |= static_cast<std::uint8_t>(bytes[start + at]);
        }
    }
    return std::all_of(seen.begin(), seen.end(), is_low) && std::all_of(bytes.begin(), bytes.end(), is_low);
}

/// How many bytes at the end belong to a character that more bytes may complete.
std::size_t unfinished_size(std::string_view bytes, Encoding encoding) {
    if (encoding.unit == 1) {
        for (std::size_t size = 1; size < longest_character && size <= bytes.size(); ++size) {
            const auto ones = std::countl_one(static_cast<unsigned char>(bytes[bytes.size() - size]));
            if (ones != 1)
                return static_cast<std::size_t>(ones) > size ? size : 0;  // a lead byte counts them
        }
        return 0;
    }
    const std::size_t spare = bytes.size() % encoding.unit;
    const std::size_t half = encoding.unit + spare;
    return bytes.size() >= half && opens_pair(code_unit(bytes, bytes.size() - half, encoding)) ? half : spare;
}

/// A character beyond ASCII as Decoder spells it, which is never longer than it was `written`.
std::string_view plain_spelling(char32_t code, std::string_view written) {
    if (code == U'\u2212' || code == U'\u2013') return "-";  // minus sign; en dash, a word processor's hyphen
    if (is_blank(code) || code == U'\uFEFF') return {&odd_space, 1};  // a mark, where files were joined
    return is_zero_width(code) && code != U'\u00AD' ? "" : written;   // a soft hyphen may have been a minus
}

std::string formatted(const char* format, unsigned code) {
    std::array<char, 16> text{};
    std::snprintf(text.data(), text.size(), format, code);
    return text.data();
}

struct Pasted {
    std::string_view characters;
    std::string_view replacement;
};

constexpr std::array<Pasted, 4> pasted{{
    {"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", " "},  // no-break, wide and thin spaces
    {"\u2212\u2013", "-"},                                // the minus sign and the en dash
    {"\u2018\u2019\u201C\u201D", "\""},                   // curly quotes
    {"\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF", ""},   // marks of zero width
}};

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

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) == 0; });
}

std::string plain(std::string_view line) {
    if (is_ascii(line)) return std::string(line);
    std::string text;
    while (!line.empty()) {
        std::string_view character = first_character(line);
        line.remove_prefix(character.size());
        for (const auto& [characters, replacement] : pasted) {
            if (character.size() > 1 && characters.find(character) != std::string_view::npos)
                character = replacement;
        }
        text += character;
    }
    return text;
}

std::string_view first_character(std::string_view text) {
    // In UTF-8, the ones that open a character's first byte count its bytes, and the others open with 10.
    const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    std::size_t found = 1;
    while (found < std::min(size, text.size()) && (text[found] & 0xC0) == 0x80) ++found;
    return text.substr(0, found == size ? size : 1);
}

Encoding detect_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return {1, false, 3};
    for (const Encoding wide : wide_encodings) {
        if (bytes.size() >= wide.unit && code_unit(bytes, 0, wide) == 0xFEFF) {
            return {wide.unit, wide.big_endian, wide.unit};
        }
    }
    if (bytes.substr(0, 1024).find('\0') == std::string_view::npos) return {};  // wide ASCII has zero bytes
    for (const Encoding wide : wide_encodings) {
        if (is_mostly_ascii(bytes, wide)) return wide;
    }
    return {};
}

void append_utf8(std::string& text, std::string_view bytes, Encoding encoding) {
    if (encoding.unit == 1) {
        text += bytes;
        return;
    }
    std::size_t at = 0;
    while (at + encoding.unit <= bytes.size()) {
        std::uint32_t code = code_unit(bytes, at, encoding);
        at += encoding.unit;
        if (opens_pair(code) && overhang(bytes.substr(at), encoding) > 0) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (code_unit(bytes, at, encoding) & 0x3FF));
            at += encoding.unit;
        }
        append_character(text, code);
    }
    if (at < bytes.size()) append_character(text, replacement_character);
}

std::size_t overhang(std::string_view block, Encoding encoding) {
    if (encoding.unit == 1) {
        block = block.substr(0, longest_character - 1);
        return static_cast<std::size_t>(std::find_if_not(block.begin(), block.end(), is_tail) -
                                        block.begin());
    }
    const bool is_half = block.size() >= encoding.unit && code_unit(block, 0, encoding) >> 10 == 0xDC00 >> 10;
    return is_half ? encoding.unit : 0;
}

std::string to_utf8(std::string_view bytes) {
    const Encoding encoding = detect_encoding(bytes);
    std::string text;
    append_utf8(text, bytes.substr(encoding.mark), encoding);
    return text;
}

std::string_view Decoder::feed(std::string_view bytes) {
    held_ += bytes;
    if (!encoding_ && held_.size() < 1024 && held_.find('\n', 1) == std::string::npos) return {};
    if (!encoding_) encoding_ = detect_encoding(held_);
    const std::size_t whole = held_.size() - unfinished_size(held_, *encoding_);
    decode(std::string_view(held_).substr(0, whole));
    held_.erase(0, whole);
    return text_;
}

std::string_view Decoder::finish(std::string_view bytes) {
    if (!held_.empty()) bytes = held_.append(bytes);
    if (!encoding_) encoding_ = detect_encoding(bytes);
    if (held_.empty() && encoding_->unit == 1 && is_all_ascii(bytes)) return bytes;
    decode(bytes);
    held_.clear();
    return text_;
}

void Decoder::decode(std::string_view bytes) {
    text_.clear();
    append_utf8(text_, bytes, *encoding_);
    if (is_all_ascii(text_)) return;
    char* end = text_.data();  // of the plain text, which overwrites what has been read
    for (std::string_view rest = text_; !rest.empty();) {
        const std::string_view from = rest;
        if (is_low(from[0])) {
            *end++ = from[0];
            rest.remove_prefix(1);
            continue;
        }
        const char32_t code = take_character(rest);
        for (const char byte : plain_spelling(code, from.substr(0, from.size() - rest.size()))) *end++ = byte;
    }
    text_.resize(static_cast<std::size_t>(end - text_.data()));
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    // Two searches for one character each are many times faster than one search for either.
    std::size_t lf = text.find('\n');
    std::size_t cr = text.find('\r');
    for (std::size_t start = 0; start < text.size();) {
        if (lf < start) lf = text.find('\n', start);
        if (cr < start) cr = text.find('\r', start);
        const std::size_t end = std::min({lf, cr, text.size()});
        lines.push_back(text.substr(start, end - start));
        start = end + (end == cr && lf == cr + 1 ? 2 : 1);
    }
    return lines;
}

char32_t take_character(std::string_view& text) {
    assert(!text.empty());
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int tail = std::countl_one(lead) - 1;
    if (tail < 1 || tail > 3) return lead;
    const std::string_view rest = text.substr(0, static_cast<std::size_t>(tail));
    char32_t code = lead & (0x3FU >> tail);
    for (const char byte : rest) {
        if (!is_tail(byte)) return lead;
        code = code << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    if (!is_character(code) || tail_size(code) != tail || std::ssize(rest) != tail) return lead;
    text.remove_prefix(rest.size());
    return code;
}

std::u32string characters(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) codes += take_character(text);
    return codes;
}

void append_character(std::string& text, char32_t code) {
    if (!is_character(code)) code = replacement_character;
    int tail = tail_size(code);
    text += static_cast<char>((tail == 0 ? 0 : 0xFF80U >> tail) | code >> (6 * tail));
    while (tail-- > 0) text += static_cast<char>(0x80 | (code >> (6 * tail) & 0x3F));
}

bool is_blank(char32_t code) {
    constexpr std::u32string_view blanks = U" \t\n\v\f\r\x1A\u00A0\u2028\u2029\u202F\u205F\u3000";
    return blanks.find(code) != std::u32string_view::npos || (code >= 0x2000 && code <= 0x200A);
}

bool is_zero_width(char32_t code) {
    return code == 0xAD || code == 0xFEFF || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) ||
           (code >= 0xFE00 && code <= 0xFE0F);
}

std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        std::string_view bytes = text;
        const char32_t code = take_character(text);
        bytes.remove_suffix(text.size());
        if (code < 0x20 || (code >= 0x7F && (code < 0xA0 || bytes.size() == 1))) {
            for (const char byte : bytes) shown += formatted("\\x%02X", static_cast<unsigned char>(byte));
        } else if (code != ' ' && (is_blank(code) || is_zero_width(code))) {
            shown += formatted("<U+%04X>", code);
        } else {
            shown += bytes;
        }
    }
    return "'" + shown + (text.empty() ? "'" : "...'");
}

std::string utf8_advice(std::string_view text) {
    while (!text.empty()) {
        const std::size_t size = text.size();
        if (take_character(text) >= 0x80 && text.size() + 1 == size) return "; save the file as UTF-8";
    }
    return "";
}

}  // namespace shared
