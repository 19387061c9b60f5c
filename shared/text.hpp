// Text as people save and paste it, and a safe way to repeat it in a message.
#pragma once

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

/// The lines without their ends, which are LF, CRLF or CR. The last line needs no end.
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
