// The ways in which a game can end.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace micromouse {

enum class Verdict {
    ok,
    not_started,
    no_flush,
    timeout,
    crash,
    exit_status,
    left_early,
    unknown_command,
    endless_line,
    unread_reply,
    extra_output,
    too_many_commands,
    no_exit,
    skipped,
    time_limit,
};

constexpr std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"ok",           "not_started",  "no_flush",     "timeout",
                               "crash",        "exit_status",  "left_early",   "unknown_command",
                               "endless_line", "unread_reply", "extra_output", "too_many_commands",
                               "no_exit",      "skipped",      "time_limit"};
    return names[static_cast<std::size_t>(verdict)];
}

struct Ruling {
    Verdict verdict = Verdict::ok;
    std::string reason{};  // what happened and what to fix, on one line

    bool ok() const { return verdict == Verdict::ok; }
    std::string text() const { return std::string(name_of(verdict)) + (ok() ? "" : ": " + reason); }
};

}  // namespace micromouse
