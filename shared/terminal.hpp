// What only a person at a terminal should see: colour and progress.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

namespace shared {

bool is_terminal(std::FILE* stream);

/// True on a terminal that can show colour, unless NO_COLOR is set.
bool wants_colour(std::FILE* stream);

/// A percentage on stderr, if that is a terminal. It appears only once the work has taken a moment, and
/// is wiped at the end. Not for several threads at once.
class Progress {
public:
    Progress(std::string label, std::int64_t total);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void update(std::int64_t done);

private:
    std::string label_;
    std::int64_t total_;
    bool visible_ = is_terminal(stderr);
    int width_ = 0;  // of the text now on the screen
    std::chrono::steady_clock::time_point drawn_ = std::chrono::steady_clock::now();
};

}  // namespace shared
