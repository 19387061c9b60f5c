#include "micromouse/referee/formats/foreign.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace micromouse {
namespace {

using Sign = std::pair<std::string_view, const char*>;

constexpr std::array openings{Sign{"\x89PNG", "a PNG picture"},
                              Sign{"\xFF\xD8\xFF", "a JPEG picture"},
                              Sign{"GIF8", "a GIF picture"},
                              Sign{"BM", "a BMP picture"},
                              Sign{"%PDF", "a PDF document"},
                              Sign{"PK\x03", "a ZIP archive or an office document"},
                              Sign{"\x1F\x8B", "a gzip archive"},
                              Sign{"\177ELF", "a compiled program"},
                              Sign{"#!", "a script"}};

constexpr std::array contents{
    Sign{{"\0", 1}, "binary data"},
    Sign{"<svg", "an SVG picture"},
    Sign{"</", "XML or HTML"},
    Sign{"main(", "a program's source"},
    Sign{"+--+", "a drawing with three characters to a cell"},
    Sign{"+----", "a drawing with uneven cells, or more than four characters to each"},
    Sign{"|_", "a drawing in underscores, with one line to a row"}};

const char* kind_of(std::string_view bytes, std::string_view text) {
    for (const auto& [opening, kind] : openings) {
        if (bytes.starts_with(opening)) return kind;
    }
    if (const std::size_t first = text.find_first_of("[{");
        first < text.size() && first == text.find_first_not_of(" \t\r\n"))
        return "JSON";
    for (const auto& [content, kind] : contents) {
        if (text.find(content) != std::string_view::npos) return kind;
    }
    const auto is_mostly = [&](std::string_view alphabet) {
        return 5 * std::count_if(text.begin(), text.end(),
                                 [&](char byte) { return alphabet.find(byte) != std::string_view::npos; }) >
               4 * std::ssize(text);
    };
    if (is_mostly("0123456789-,;[]{}() \t\r\n")) return "a table of numbers";
    return is_mostly("#.*@+-|SEG \r\n") ? "a drawing of another kind, such as one character to a cell"
                                        : "plain text";
}

}  // namespace

std::string foreign_format(std::string_view bytes, std::string_view text) {
    return std::string("not a maze: this seems to be ") + kind_of(bytes, text) +
           "; the referee reads wide (+---+), narrow (+-+) and block (###) drawings, mms map and num files, "
           ".maz files and C arrays";
}

}  // namespace micromouse
