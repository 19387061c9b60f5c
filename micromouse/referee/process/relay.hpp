// Passes a pipe on to the standard error, without ever making its writer wait for a slow reader.
#pragma once

#include <atomic>
#include <thread>

namespace micromouse {

/// Whether a write to the standard error may wait for ever, since another program has to read it.
bool standard_error_can_block();

class Relay {
public:
    /// `source` stays open for as long as the relay lives.
    explicit Relay(int source) : thread_([this, source] { run(source); }) {}

    /// Gives what is still held a moment to get through.
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

private:
    void run(int source) const;

    std::atomic<bool> closing_ = false;
    std::thread thread_;
};

}  // namespace micromouse
