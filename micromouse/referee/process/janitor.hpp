// Sees to it that no process that a mouse started outlives the referee.
#pragma once

#include <sys/types.h>

#include <mutex>
#include <set>

namespace micromouse {

/// The process groups of the mice that are running. Starting or ending one takes the lock.
struct RunningGroups {
    std::mutex lock;
    std::set<pid_t> leaders;
};
RunningGroups& running_groups();

/// Make one, before any other thread. Ctrl-C and other requests to stop then kill the running groups
/// first. On Linux the referee also adopts the processes that left their group, and kills those at the end.
class Janitor {
public:
    Janitor();
    ~Janitor();
    Janitor(const Janitor&) = delete;
    Janitor& operator=(const Janitor&) = delete;

private:
    bool adopts_;
};

}  // namespace micromouse
