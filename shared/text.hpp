// Text as people save and paste it, and a safe way to repeat it in a message.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shared {

/// Why a file with a zero byte is refused. It is most often UTF-16 without a byte-order mark.
inline constexpr const char* zero_byte_fault = "a zero byte, which no text has; save the file as UTF-8";

/// Whether a file opens with the byte-order mark of UTF-16, as Notepad and PowerShell may save it.
bool is_utf16(std::string_view bytes);

/// A whole file as text, without its byte-order mark. UTF-16 becomes UTF-8, and other bytes pass unchanged.
/// Throws BadInput for a zero byte.
std::string to_text(std::string bytes, const std::string& name);

/// Calls `visit` with each line, without its end, which is LF, CRLF or CR. The last line needs no end.
template <typename Visit>
void each_line(std::string_view text, Visit visit) {
    // Two searches for one character each are many times faster than one search for either.
    std::size_t lf = text.find('\n');
    std::size_t cr = text.find('\r');
    for (std::size_t start = 0; start < text.size();) {
        // A search has a fixed cost, which a line of one or two bytes is spared.
        const auto next = [&](char end) {
            if (text[start] == end) return start;
            return start + 1 < text.size() && text[start + 1] == end ? start + 1 : text.find(end, start);
        };
        if (lf < start) lf = next('\n');
        if (cr < start) cr = next('\r');
        const std::size_t end = std::min({lf, cr, text.size()});
        visit(std::string_view(&text[start], end - start));
        start = end + (end == cr && lf == cr + 1 ? 2 : 1);
    }
}

/// Those lines as a list.
std::vector<std::string_view> split_lines(std::string_view text);

/// A line with ASCII for the spaces, dashes and quotes that a paste brings, and without zero-width marks.
/// ASCII, its control characters too, stays as it is.
std::string plain(std::string_view line);

/// The bytes of the first character, or the first byte if that is not UTF-8. Requires text that is not empty.
std::string_view first_character(std::string_view text);

/// Appends a character as UTF-8.
void append_character(std::string& text, char32_t code);

/// A user's text between single quotes, shortened. Control and stray bytes are written as \xNN.
std::string quoted(std::string_view text);

/// The end of a message about a file's `text`: what to do if it is not UTF-8, and otherwise nothing.
std::string utf8_advice(std::string_view text);

}  // namespace shared
