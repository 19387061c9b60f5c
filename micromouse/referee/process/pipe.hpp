// A POSIX pipe that closes its own ends.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace micromouse {

class Pipe {
public:
    Pipe() = default;
    ~Pipe() {
        close_reader();
        close_writer();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    /// No program inherits the ends, provided that none is started during the call.
    void open() {
        if (pipe(ends_.data()) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        }
        for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    }

    int reader() const { return ends_[0]; }
    int writer() const { return ends_[1]; }
    void close_reader() { close_end(ends_[0]); }
    void close_writer() { close_end(ends_[1]); }

private:
    static void close_end(int& end) {
        if (end >= 0) close(std::exchange(end, -1));
    }

    std::array<int, 2> ends_{-1, -1};
};

}  // namespace micromouse
