#include "micromouse/referee/process/stream.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

namespace micromouse {

bool is_ready(int stream, short events, Seconds patience) {
    pollfd end{stream, events, 0};
    return poll(&end, 1, static_cast<int>(std::clamp(1000 * patience.count(), 0.0, double{INT_MAX}))) > 0;
}

bool write_within(int stream, std::string_view text, Seconds patience) {
    while (!text.empty() && is_ready(stream, POLLOUT, patience)) {
        // A pipe that polls as writable takes this much at once.
        const ssize_t count = write(stream, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
        if (count < 0) break;
        text.remove_prefix(static_cast<std::size_t>(count));
    }
    return text.empty();
}

bool drains_within(int stream, int spare, Seconds patience) {
    struct stat status {};
    if (fstat(stream, &status) != 0 || !S_ISFIFO(status.st_mode)) return true;
    const Clock::time_point start = Clock::now();
    for (bool over = false;; over = is_ready(stream, 0, Seconds(0.001)) || Clock::now() - start > patience) {
        int unread = 0;
        ioctl(stream, FIONREAD, &unread);
        if (unread <= spare || over) return unread <= spare;
    }
}

}  // namespace micromouse
