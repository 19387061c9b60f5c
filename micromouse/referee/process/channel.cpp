#include "micromouse/referee/process/channel.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

namespace micromouse {
namespace {

constexpr std::size_t longest_line = 256;
constexpr int glance_milliseconds = 20;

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
        if (is_readable(late ? 0 : glance_milliseconds)) {
            if (!read_more()) return take(Heard::Kind::end, longest_line);
        } else if (has_left_() && !is_readable(0)) {
            return take(Heard::Kind::end, longest_line);
        } else if (late) {
            return take(Heard::Kind::silence, longest_line);
        }
    }
}

bool Channel::reply(int number) const {
    const std::string line = std::to_string(number) + '\n';
    return write(to_mouse_, line.data(), line.size()) == std::ssize(line);
}

bool Channel::is_readable(int milliseconds) const {
    pollfd input{from_mouse_, POLLIN, 0};
    return poll(&input, 1, milliseconds) > 0;
}

bool Channel::read_more() {
    std::array<char, longest_line> block{};
    const ssize_t count = read(from_mouse_, block.data(), block.size());
    if (count > 0) unheard_.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
}

}  // namespace micromouse
