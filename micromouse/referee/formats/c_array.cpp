#include "micromouse/referee/formats/c_array.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "micromouse/referee/formats/wall_table.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

constexpr std::size_t shortest_array = 32;  // a program's tables of directions are shorter

struct Token {
    const Line* line;
    std::size_t at;
    std::u32string_view text;

    bool opens_with_digit() const { return text[0] >= '0' && text[0] <= '9'; }
};

/// The braces, and the words between blanks and commas, without the comments.
std::vector<Token> tokens_of(const std::vector<Line>& lines) {
    std::vector<Token> tokens;
    bool in_comment = false;
    for (const Line& line : lines) {
        const std::u32string_view text = line.text;
        for (std::size_t at = 0, length = 1; at < text.size(); at += std::exchange(length, 1)) {
            const std::u32string_view rest = text.substr(at);
            if (rest.starts_with(in_comment ? U"*/" : U"/*")) {
                in_comment = !in_comment;
                length = 2;
            } else if (!in_comment && (rest.starts_with(U"//") || rest[0] == '#')) {
                break;
            } else if (!in_comment && rest.find_first_of(U" \t,") != 0) {
                if (rest[0] != '{' && rest[0] != '}')
                    length = std::min(rest.find_first_of(U" \t,{}/", 1), rest.size());
                tokens.push_back({&line, at, rest.substr(0, length)});
            }
        }
    }
    return tokens;
}

char byte_of(const Token& token) {
    const std::string word = printable(token.text);
    char* end = nullptr;
    const long value = std::strtol(word.c_str(), &end, word.find_first_of("xX") == 1 ? 16 : 10);
    if (token.opens_with_digit() && value <= 0xFF &&
        (*end == '\0' || ((*end | ' ') == 'u' && end[1] == '\0')))
        return static_cast<char>(value);
    throw MazeFault(*token.line, token.at, shared::quoted(word) + " is no byte, such as 0x0C or 12");
}

}  // namespace

std::optional<std::string> bytes_of_c_array(const std::vector<Line>& lines) {
    if (std::none_of(lines.begin(), lines.end(),
                     [](const Line& line) { return line.text.find('{') != std::u32string::npos; }))
        return std::nullopt;
    std::vector<std::vector<Token>> arrays;
    int opened = 0;  // the braces just before this token
    int depth = 0;   // in an array, which is braces that open with a number
    for (const Token& token : tokens_of(lines)) {
        if (depth == 0 && opened > 0 && token.opens_with_digit()) {
            depth = opened;
            arrays.emplace_back();
        }
        opened = token.text == U"{" ? opened + 1 : 0;
        if (depth == 0) continue;
        if (token.text == U"{" || token.text == U"}") {
            depth += token.text == U"{" ? 1 : -1;
        } else {
            arrays.back().push_back(token);
        }
    }
    std::erase_if(arrays, [](const auto& array) { return array.size() < shortest_array; });
    if (arrays.empty()) return std::nullopt;
    if (arrays.size() > 1)
        throw MazeFault(*arrays[1][0].line, "a second array; give each maze a file of its own");
    std::string bytes;
    for (const Token& token : arrays[0]) bytes += byte_of(token);
    if (maz_side(bytes.size()) > 0) return bytes;
    throw MazeFault(*arrays[0][0].line,
                    joined("a maze's array has 256 or 1024 values, but this one has ", bytes.size()));
}

}  // namespace micromouse
