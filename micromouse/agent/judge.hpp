// The other side of the protocol, as the mouse sees it: a pipe when graded, a function call in tests.
#pragma once

#include <functional>

#include "micromouse/rules.hpp"

namespace micromouse {

/// Takes a command and returns the reply.
using Judge = std::function<int(Command)>;

}  // namespace micromouse
