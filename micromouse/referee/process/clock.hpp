// Time, for the limits on a mouse and for its CPU time.
#pragma once

#include <chrono>

namespace micromouse {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

}  // namespace micromouse
