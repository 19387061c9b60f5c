// The time and memory that a whole process takes. Needs POSIX.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cave_bench {

struct Measurement {
    double milliseconds = 0;  // by the clock on the wall
    double megabytes = 0;     // peak resident memory, in units of 10^6 bytes
    std::string output;
};

/// Runs a program in `folder`, without a shell. Throws if it fails.
Measurement measure(std::vector<std::string> command, const std::filesystem::path& folder);

}  // namespace cave_bench
