#include "micromouse/referee/text/characters.hpp"

#include "shared/text.hpp"

namespace micromouse {

std::u32string characters(std::string_view text) {
    std::u32string codes;
    codes.reserve(text.size());
    while (!text.empty()) {
        const std::string_view bytes = shared::first_character(text);
        char32_t code = static_cast<unsigned char>(bytes[0]);
        if (bytes.size() > 1) code &= 0x7FU >> bytes.size();
        for (const char byte : bytes.substr(1)) code = code << 6 | (byte & 0x3F);
        const bool is_character = code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
        codes += is_character ? code : static_cast<unsigned char>(bytes[0]);
        text.remove_prefix(is_character ? bytes.size() : 1);
    }
    return codes;
}

}  // namespace micromouse
