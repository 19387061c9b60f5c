// A child process at the far end of two pipes. It leads a process group, which dies with the object.
#pragma once

#include <sys/types.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "micromouse/referee/process/clock.hpp"
#include "micromouse/referee/process/pipe.hpp"

namespace micromouse {

enum class ErrorOutput { discarded, passed_on };

/// The program is missing or cannot be run.
struct CannotStart : std::system_error {
    using std::system_error::system_error;
};

struct Ending {
    int signal = 0;  // that killed the process, or 0
    int status = 0;
    Seconds cpu_time{};  // of its children too
    bool left_input_unread = false;
};

class Process {
public:
    /// Looks for the first word on PATH, and gives it the judge's stack. Safe in several threads at once.
    Process(std::vector<std::string> words, ErrorOutput errors);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    int input() const { return input_.writer(); }
    int output() const { return output_.reader(); }
    void close_input() { input_.close_writer(); }

    bool has_unread_input() const;
    bool has_ended() const;
    bool ends_within(Seconds patience) const;

    /// Kills what is left of the group. Call at most once, last of all.
    Ending finish();

private:
    Pipe input_;  // both ends stay open here, to see afterwards what the process did not read
    Pipe output_;
    pid_t id_ = 0;
};

}  // namespace micromouse
