// Reading and writing that give up when the other end does nothing.
#pragma once

#include <string_view>

#include "micromouse/referee/process/clock.hpp"

namespace micromouse {

/// Whether one of poll()'s `events` comes in time, or the other end is closed.
bool is_ready(int stream, short events, Seconds patience);

/// False if the reader has left, or makes no room in time.
bool write_within(int stream, std::string_view text, Seconds patience);

/// Waits for the reader of a pipe to take all but its last `spare` bytes. False if it leaves or never does.
bool drains_within(int stream, int spare, Seconds patience);

}  // namespace micromouse
