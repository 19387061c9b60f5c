// The other side of the protocol, which answers a command: a pipe when graded, a function in tests.
#pragma once

#include <functional>

#include "micromouse/rules.hpp"

namespace micromouse::agent {

using Judge = std::function<int(Command)>;

/// The judge on standard input and output. Throws BadInput if the reply is missing or no integer.
int ask_judge(Command command);

}  // namespace micromouse::agent
