#include "micromouse/referee/process/channel.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace micromouse {
namespace {

constexpr std::size_t longest_line = 256;
constexpr Seconds glance{0.02};

/// A mouse can only leave or stall. Any other error, such as a full disk, is not its fault.
void throw_if_own_fault(const char* what) {
    if (errno == 0 || errno == EPIPE || errno == ECONNRESET || errno == EAGAIN) return;
    throw std::system_error(errno, std::generic_category(), what);
}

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

bool Channel::reply(int number) const {
    errno = 0;
    if (write_within(to_mouse_, std::to_string(number) + '\n', room_)) return true;
    throw_if_own_fault("cannot write a reply");
    return false;
}

bool Channel::read_more() {
    std::array<char, longest_line> block{};
    const ssize_t count = read(from_mouse_, block.data(), block.size());
    if (count < 0) throw_if_own_fault("cannot read a command");
    if (count > 0) unheard_.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
}

}  // namespace micromouse
