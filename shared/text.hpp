// Text as people save it: encodings, line ends, and a safe way to repeat it in a message.
#pragma once

#include <cstddef>
#include <optional>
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

bool is_ascii(std::string_view text);

/// A line with ASCII for the spaces, dashes and quotes that a paste brings, and without zero-width marks.
/// ASCII, its control characters too, stays as it is.
std::string plain(std::string_view line);

/// The bytes of the first character, or the first byte if that is not UTF-8. Requires text that is not empty.
std::string_view first_character(std::string_view text);

struct Encoding {
    std::size_t unit = 1;  // bytes in a code unit: 2 for UTF-16, 4 for UTF-32
    bool big_endian = false;
    std::size_t mark = 0;  // bytes in the byte-order mark
};

/// Told from a file's first bytes: its byte-order mark, or else where its zero bytes stand.
Encoding detect_encoding(std::string_view bytes);

/// Appends `bytes` to `text` as UTF-8, with U+FFFD for a broken character. One-byte units go unchanged.
void append_utf8(std::string& text, std::string_view bytes, Encoding encoding);

inline constexpr std::size_t longest_character = 4;  // bytes, in any encoding

/// How many bytes at the start of a block may end a character of the block before.
std::size_t overhang(std::string_view block, Encoding encoding);

/// A whole file as UTF-8, without its byte-order mark.
std::string to_utf8(std::string_view bytes);

/// What Decoder makes of a no-break space and its like. It may mark thousands where a space parts numbers.
inline constexpr char odd_space = '\v';

/// Turns a stream's bytes into plain text, piece by piece. That is UTF-8 with `-` for a typographic minus,
/// odd_space for a blank beyond ASCII, and no zero-width characters. A byte that is part of no character is
/// judged as Latin-1, and otherwise kept. The text is valid until the next call.
class Decoder {
public:
    /// Without an encoding, the first line is held back to tell it by.
    explicit Decoder(std::optional<Encoding> encoding = std::nullopt) : encoding_(encoding) {}

    /// The characters that `bytes` complete.
    std::string_view feed(std::string_view bytes);

    /// All that is left, and then `bytes`, whose last character goes no further. ASCII is not copied.
    std::string_view finish(std::string_view bytes = {});

private:
    void decode(std::string_view bytes);

    std::optional<Encoding> encoding_;
    std::string held_;  // bytes that are not yet text
    std::string text_;
};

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
