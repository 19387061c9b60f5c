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

/// How many bytes at the start of a block end a character of the block before: half a surrogate pair.
std::size_t overhang(std::string_view block, Encoding encoding);

/// A whole file as UTF-8, without its byte-order mark.
std::string to_utf8(std::string_view bytes);

/// The lines without their ends, which are LF, CRLF or CR. The last line needs no end.
std::vector<std::string_view> split_lines(std::string_view text);

/// Removes the first character from UTF-8 text. A byte that is part of none is read as Latin-1.
/// Requires text that is not empty.
char32_t take_character(std::string_view& text);
std::u32string characters(std::string_view text);

/// Appends a character as UTF-8, or U+FFFD if there is no such character.
void append_character(std::string& text, char32_t code);

/// White space, the spaces of web pages and word processors, and the Ctrl-Z that ends a DOS file.
bool is_blank(char32_t code);

/// Marks that take no room on the screen, and so are pasted unseen.
bool is_zero_width(char32_t code);

/// A user's text between single quotes, shortened. Control and stray bytes are written as \xNN, and
/// other invisible characters as <U+NNNN>.
std::string quoted(std::string_view text);

/// The end of a message about a file's `text`: what to do if it is not UTF-8, and otherwise nothing.
std::string utf8_advice(std::string_view text);

}  // namespace shared
