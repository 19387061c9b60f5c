#include "micromouse/referee/process/channel.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

namespace micromouse {
namespace {

constexpr std::size_t longest_line = 256;
constexpr Seconds glance{0.02};

}  // namespace

Heard Channel::listen(Seconds patience) {
    const Clock::time_point start = Clock::now();
    const auto take = [&](Heard::Kind kind, std::size_t length) {
        Heard heard{kind, unheard_.substr(0, length)};
        unheard_.erase(0, length);
        return heard;
    };
    for (bool late = false;; late = Clock::now() - start > patience) {
        const std::size_t end = unheard_.find('\n');
        if (end < longest_line) return take(Heard::Kind::line, end + 1);
        if (unheard_.size() >= longest_line) return take(Heard::Kind::overlong, longest_line);
        if (is_ready(from_mouse_, POLLIN, late ? Seconds{} : glance)) {
            if (!read_more()) return take(Heard::Kind::end, longest_line);
        } else if (has_left_() && !is_ready(from_mouse_, POLLIN, {})) {
            return take(Heard::Kind::end, longest_line);
        } else if (late) {
            return take(Heard::Kind::silence, longest_line);
        }
    }
}

bool Channel::read_more() {
    std::array<char, longest_line> block{};
    const ssize_t count = read(from_mouse_, block.data(), block.size());
    if (count > 0) unheard_.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
}

}  // namespace micromouse
