#include "micromouse/referee/process/relay.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <deque>

#include "micromouse/referee/process/clock.hpp"

namespace micromouse {
namespace {

constexpr std::size_t most_held = std::size_t{32} << 20;  // what comes on top of this is dropped
constexpr std::chrono::seconds last_chance{2};
constexpr int poll_milliseconds = 50;

using Block = std::array<char, PIPE_BUF>;  // a pipe that polls as writable takes this much at once

/// False at the end of the source.
bool take_in(int source, std::deque<char>& held) {
    Block block{};
    const ssize_t count = read(source, block.data(), block.size());
    if (count > 0 && held.size() < most_held) held.insert(held.end(), block.begin(), block.begin() + count);
    return count > 0;
}

void pass_on(std::deque<char>& held) {
    Block block{};
    const std::size_t count = std::min(block.size(), held.size());
    std::copy_n(held.begin(), count, block.begin());
    const ssize_t written = write(STDERR_FILENO, block.data(), count);
    held.erase(held.begin(), written < 0 ? held.end() : held.begin() + written);
}

}  // namespace

bool standard_error_can_block() {
    struct stat status {};
    return fstat(STDERR_FILENO, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

Relay::~Relay() {
    closing_ = true;
    thread_.join();
}

void Relay::run(int source) const {
    std::deque<char> held;
    for (Clock::time_point last_open = Clock::now(); source >= 0 || !held.empty();) {
        std::array<pollfd, 2> ends{{{source, POLLIN, 0}, {held.empty() ? -1 : STDERR_FILENO, POLLOUT, 0}}};
        const bool closing = closing_;
        poll(ends.data(), ends.size(), poll_milliseconds);
        const bool exhausted = ends[0].revents != 0 ? !take_in(source, held) : closing;
        if (exhausted) source = -1;
        if (ends[1].revents != 0) pass_on(held);
        if (!closing) last_open = Clock::now();
        if (Clock::now() - last_open > last_chance) return;
    }
}

}  // namespace micromouse
