#include "micromouse/referee/process/process.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <thread>

#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/process/stream.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): no header declares it on macOS

namespace micromouse {
namespace {

constexpr rlim_t judges_stack = 128 << 20;

/// Starts a new process group, with the signal settings that a program expects.
pid_t spawn(std::vector<std::string>& words, int input, int output, ErrorOutput errors) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    if (errors == ErrorOutput::discarded)
        posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&settings, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&settings, &signals);
    posix_spawnattr_setflags(&settings,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    pid_t id = 0;
    const int error = posix_spawnp(&id, arguments[0], &streams, &settings, arguments.data(), environ);
    posix_spawnattr_destroy(&settings);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) throw CannotStart(error, std::generic_category());
    return id;
}

/// A new process inherits the limit. The threads of this one keep the size that it started with.
void grant_stack() {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min(judges_stack, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
}

Seconds cpu_time(const rusage& usage) {
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           std::chrono::microseconds(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Whether more than white space is left in a pipe whose writer is closed.
bool holds_text(int reader) {
    for (unsigned char byte = 0; read(reader, &byte, 1) == 1;) {
        if (std::isspace(byte) == 0) return true;
    }
    return false;
}

}  // namespace

Process::Process(std::vector<std::string> words, ErrorOutput errors) {
    // Under the lock, no other game's mouse can start and inherit these pipes.
    const std::lock_guard guard(running_groups().lock);
    input_.open();
    output_.open();
    grant_stack();
    id_ = spawn(words, input_.reader(), output_.writer(), errors);
    running_groups().leaders.insert(id_);
    output_.close_writer();
}

Process::~Process() {
    if (id_ != 0) finish();
}

bool Process::has_unread_input() const {
    return is_ready(input_.reader(), POLLIN, {});
}

bool Process::has_ended() const {
    siginfo_t ended{};  // WNOWAIT keeps the id taken, so that finish() cannot kill a stranger
    return waitid(P_PID, static_cast<id_t>(id_), &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ended.si_pid != 0;
}

bool Process::ends_within(Seconds patience) const {
    constexpr Seconds longest_nap{0.01};
    const Clock::time_point start = Clock::now();
    for (Seconds nap{0.00002}; !has_ended(); nap = std::min(2 * nap, longest_nap)) {
        if (Clock::now() - start > patience) return false;
        std::this_thread::sleep_for(nap);
    }
    return true;
}

Ending Process::finish() {
    const pid_t leader = std::exchange(id_, 0);
    {
        const std::lock_guard guard(running_groups().lock);
        kill(-leader, SIGKILL);
        kill(leader, SIGKILL);  // it may have joined another group
        running_groups().leaders.erase(leader);
    }
    int status = 0;
    rusage usage{};
    wait4(leader, &status, 0, &usage);
    Ending ending{WIFSIGNALED(status) ? WTERMSIG(status) : 0, WIFEXITED(status) ? WEXITSTATUS(status) : 0,
                  cpu_time(usage)};
    while (wait4(-leader, nullptr, 0, &usage) > 0) ending.cpu_time += cpu_time(usage);  // adopted orphans
    close_input();
    ending.left_input_unread = holds_text(input_.reader());
    return ending;
}

}  // namespace micromouse
