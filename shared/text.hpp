// Text as people save it: encodings, line ends, and a safe way to repeat it in a message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shared {

struct Encoding {
    std::size_t unit = 1;  // bytes in a code unit: 2 for UTF-16, 4 for UTF-32
    bool big_endian = false;
    std::size_t mark = 0;  // bytes in the byte-order mark
};

/// Told from a file's first bytes: its byte-order mark, or else where its zero bytes stand.
Encoding detect_encoding(std::string_view bytes);

/// Appends `bytes` to `text` as UTF-8, with U+FFFD for a broken character. One-byte units go unchanged.
void append_utf8(std::string& text, std::string_view bytes, Encoding encoding);

/// A whole file as UTF-8, without its byte-order mark.
std::string to_utf8(std::string_view bytes);

/// The lines without their ends, which are LF, CRLF or CR. The last line needs no end.
std::vector<std::string_view> split_lines(std::string_view text);

/// A user's text between single quotes, shortened, with control and stray bytes written as \xNN.
std::string quoted(std::string_view text);

}  // namespace shared
