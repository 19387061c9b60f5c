#include "shared/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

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

void append_character(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = replacement_character;
    int tail = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>(0xFF80U >> tail | code >> (6 * tail));
    while (tail-- > 0) text += static_cast<char>(0x80 | (code >> (6 * tail) & 0x3F));
}

/// The bytes in the UTF-8 character that opens `text`; 0 if it is broken or a control.
std::size_t printable_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? text[at] & 0xFF : 0; };
    const int lead = byte(0);
    if (lead >= 0x20 && lead < 0x7F) return 1;
    if (lead < 0xC2 || lead > 0xF4 || (lead == 0xC2 && byte(1) < 0xA0)) return 0;
    const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xC0) != 0x80) return 0;
    }
    return length;
}

}  // namespace

Encoding detect_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return {1, false, 3};
    for (const Encoding wide : wide_encodings) {
        if (bytes.size() >= wide.unit && code_unit(bytes, 0, wide) == 0xFEFF) {
            return {wide.unit, wide.big_endian, wide.unit};
        }
    }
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
        if (code >> 10 == 0xD800 >> 10 && at + encoding.unit <= bytes.size()) {
            const std::uint32_t low = code_unit(bytes, at, encoding);
            if (low >> 10 == 0xDC00 >> 10) {  // the two halves of a surrogate pair
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                at += encoding.unit;
            }
        }
        append_character(text, code);
    }
    if (at < bytes.size()) append_character(text, replacement_character);
}

std::string to_utf8(std::string_view bytes) {
    const Encoding encoding = detect_encoding(bytes);
    std::string text;
    append_utf8(text, bytes.substr(encoding.mark), encoding);
    return text;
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

std::string quoted(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::size_t length = printable_length(text);
        if (length > 0) {
            shown += text.substr(0, length);
        } else {
            const std::size_t byte = static_cast<unsigned char>(text.front());
            shown += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return "'" + shown + (text.empty() ? "'" : "...'");
}

}  // namespace shared
