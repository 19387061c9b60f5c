// What every main() shares: failures become a message and an exit status.
#pragma once

#include <cstdio>
#include <exception>
#include <new>
#include <stdexcept>

namespace shared {

/// A fault in the command line or in an input. Its message names the place and the cause.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws if anything that was printed could not be written.
inline void flush_standard_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw std::runtime_error("cannot write to standard output");
    }
}

/// Runs `body`, which returns the exit status. BadInput gives status 2, and any other failure 1.
template <typename Body>
int run_program(const char* name, Body body) {
    try {
        const int status = body();
        flush_standard_output();
        return status;
    } catch (const BadInput& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        std::fprintf(stderr, "%s: out of memory\n", name);
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", name, error.what());
        return 1;
    }
}

}  // namespace shared
