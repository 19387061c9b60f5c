#include "micromouse/referee/formats/c_array.hpp"

#include "micromouse/referee/formats/wall_table.hpp"
#include "shared/number.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr std::size_t shortest_array = 32;  // a program's tables of directions are shorter
constexpr std::size_t longest_array = 1024;

struct Token {
    const Line* line;
    std::string_view text;
};

bool is_separator(char byte) {
    return byte == ' ' || byte == '\t' || byte == ',';
}

bool is_brace(char byte) {
    return byte == '{' || byte == '}';
}

/// Visits the braces, and the words between blanks and commas, but not the comments.
template <typename Visit>
void each_token(const std::vector<Line>& lines, Visit visit) {
    const auto ends_word = [](char byte) { return is_separator(byte) || is_brace(byte) || byte == '/'; };
    bool in_comment = false;
    for (const Line& line : lines) {
        for (std::string_view rest = line.text; !rest.empty();) {
            std::size_t length = 1;
            if (in_comment ? rest.starts_with("*/") : rest.starts_with("/*")) {
                in_comment = !in_comment;
                length = 2;
            } else if (!in_comment && (rest.starts_with("//") || rest[0] == '#')) {
                break;
            } else if (!in_comment && !is_separator(rest[0])) {
                while (!is_brace(rest[0]) && length < rest.size() && !ends_word(rest[length])) ++length;
                visit(Token{&line, rest.substr(0, length)});
            }
            rest.remove_prefix(length);
        }
    }
}

char byte_of(const Token& token) {
    std::string_view word = token.text;
    if (word.ends_with('u') || word.ends_with('U')) word.remove_suffix(1);
    const bool is_hexadecimal = word.starts_with("0x") || word.starts_with("0X");
    if (is_hexadecimal) word.remove_prefix(2);
    if (const auto byte = shared::parse_number<unsigned char>(word, is_hexadecimal ? 16 : 10))
        return static_cast<char>(*byte);
    throw MazeFault(*token.line, static_cast<std::size_t>(token.text.data() - token.line->text.data()),
                    shared::quoted(token.text) + " is no byte, such as 0x0C or 12");
}

}  // namespace

std::optional<std::string> bytes_of_c_array(const std::vector<Line>& lines) {
    std::vector<Token> maze;   // the values of the one long array
    std::vector<Token> array;  // those of the array that is open, which is braces that open with a number
    int depth = 0;             // of the braces in that array, or of those just before this token
    each_token(lines, [&](const Token& token) {
        const char first = token.text[0];
        if (first == '{') {
            ++depth;
        } else if (array.empty() && (depth == 0 || first < '0' || first > '9')) {
            depth = 0;
        } else if (first != '}') {
            array.push_back(token);
            if (array.size() == shortest_array && !maze.empty())
                throw MazeFault(*array[0].line, "a second array; give each maze a file of its own");
            if (array.size() > longest_array)
                throw MazeFault(*array[0].line,
                                "a maze's array has 256 or 1024 values, but this one has more");
        } else if (--depth == 0) {
            if (array.size() >= shortest_array) maze = array;
            array.clear();
        }
    });
    if (array.size() >= shortest_array) maze = array;  // its closing brace was not copied
    if (maze.empty()) return std::nullopt;
    std::string bytes;
    for (const Token& token : maze) bytes += byte_of(token);
    if (maz_side(bytes.size()) > 0) return bytes;
    throw MazeFault(*maze[0].line,
                    joined("a maze's array has 256 or 1024 values, but this one has ", bytes.size()));
}

}  // namespace micromouse
