// A user's text, such as a file name or a command, written so that it stays text wherever it goes.
#pragma once

#include <string>
#include <string_view>

namespace micromouse {

/// Valid UTF-8 with U+FFFD for each control character: safe on a terminal.
std::string printable(std::u32string_view text);
std::string printable(std::string_view text);

/// For the content of an HTML or SVG element.
std::string markup_text(std::string_view text);

/// A JSON string with its quotes, which cannot end the script element that holds it.
std::string json_string(std::string_view text);

/// One field of a CSV row. What a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);

}  // namespace micromouse
