// A number read from text, the same in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace shared {

/// The whole number that all of `text` spells, if it fits. No blank and no plus sign is part of one.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number, base);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

}  // namespace shared
