#include "micromouse/referee/process/janitor.hpp"

#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace micromouse {
namespace {

bool has_children() {
    siginfo_t ignored{};
    return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

bool adopt_orphans() {
#ifdef __linux__
    // A shell can hand down children of its own, as in `referee > >(tee log)`. They are not ours to kill.
    return !has_children() && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
#else
    return false;
#endif
}

std::vector<pid_t> children() {
    std::vector<pid_t> found;
    if (!has_children()) return found;
    const std::string our_mark = "PPid:\t" + std::to_string(getpid());
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
        std::ifstream status(entry.path() / "status");
        for (std::string line; std::getline(status, line);) {
            if (line == our_mark) found.push_back(std::stoi(entry.path().filename()));
        }
    }
    return found;
}

/// Each round makes orphans of the next generation.
void kill_descendants() {
    for (bool killed = true; killed;) {
        killed = false;
        for (const pid_t child : children()) {
            if (kill(child, SIGKILL) != 0) continue;
            waitpid(child, nullptr, 0);
            killed = true;
        }
    }
}

void clean_up_on(sigset_t requests, bool adopts) {
    int request = 0;
    sigwait(&requests, &request);
    running_groups().lock.lock();  // for good: no game starts or reports from here on
    for (const pid_t leader : running_groups().leaders) kill(-leader, SIGKILL);
    if (adopts) kill_descendants();
    std::signal(request, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &requests, nullptr);
    std::raise(request);
}

}  // namespace

RunningGroups& running_groups() {
    static RunningGroups groups;
    return groups;
}

Janitor::Janitor() : adopts_(adopt_orphans()) {
    std::signal(SIGCHLD, SIG_DFL);  // if ignored, exit statuses are lost
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe becomes an error, which unwinds
    sigset_t requests;
    sigemptyset(&requests);
    const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    for (const int request : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) {
        if (request == SIGHUP && under_nohup) continue;
        // A background job inherits SIGINT ignored, and macOS drops an ignored signal before sigwait() sees
        // it.
        std::signal(request, SIG_DFL);
        sigaddset(&requests, request);
    }
    pthread_sigmask(SIG_BLOCK, &requests, nullptr);
    std::thread(clean_up_on, requests, adopts_).detach();
}

Janitor::~Janitor() {
    if (adopts_) kill_descendants();
}

}  // namespace micromouse
