// Numbers as text, for tables, messages and pictures.
#pragma once

#include <cstdint>
#include <iomanip>
#include <sstream>
#include <string>

namespace micromouse {

/// The pieces, each as a stream prints it.
template <typename... Pieces>
std::string joined(const Pieces&... pieces) {
    std::ostringstream text;
    (text << ... << pieces);
    return text.str();
}

inline std::string decimal(double number, int places) {
    return joined(std::fixed, std::setprecision(places), number);
}

inline double quotient(std::int64_t a, std::int64_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
}

}  // namespace micromouse
