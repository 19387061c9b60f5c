#include "shared/terminal.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace shared {
namespace {

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool wants_colour(std::FILE* stream) {
#ifdef _WIN32
    // The old console prints colour codes as text; the terminals that obey them set one of these.
    if (environment("WT_SESSION").empty() && environment("TERM").empty()) return false;
#endif
    return is_terminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

Progress::Progress(std::string label, std::int64_t total)
    : label_(std::move(label)), total_(std::max<std::int64_t>(total, 1)) {}

Progress::~Progress() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void Progress::update(std::int64_t done) {
    if (!visible_) return;
    const auto now = std::chrono::steady_clock::now();
    if (now - drawn_ < std::chrono::milliseconds(100)) return;
    drawn_ = now;
    width_ = std::fprintf(stderr, "\r%s %3d%%", label_.c_str(), static_cast<int>(100 * done / total_));
}

}  // namespace shared
