// Independent jobs, on every core.
#pragma once

#include <cstddef>
#include <functional>

namespace micromouse {

/// Calls job(0) to job(count - 1), and passes on the first exception.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace micromouse
