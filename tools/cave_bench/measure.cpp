#include "tools/cave_bench/measure.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <stdexcept>

#include "shared/files.hpp"

namespace cave_bench {
namespace {

#ifdef __APPLE__
constexpr double bytes_in_maxrss_unit = 1;
#else
constexpr double bytes_in_maxrss_unit = 1024;
#endif

}  // namespace

Measurement measure(std::vector<std::string> command, const std::filesystem::path& folder) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t word = 0; word < command.size(); ++word) words[word] = command[word].data();
    const std::string log = (folder / "output.txt").string();
    std::filesystem::remove(log);  // or emptying it would be timed
    std::fflush(stdout);           // or the child would print it again

    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        if (std::freopen(log.c_str(), "w", stdout) != nullptr && chdir(folder.c_str()) == 0)
            execvp(words[0], words.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        throw std::runtime_error(command[0] + " failed");
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    return {time.count(), static_cast<double>(usage.ru_maxrss) * bytes_in_maxrss_unit / 1e6,
            shared::read_file(log)};
}

}  // namespace cave_bench
