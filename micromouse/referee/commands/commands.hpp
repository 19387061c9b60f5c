// The referee's four commands. Each file beside this one lists a command's options, and reads them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/arguments.hpp"

namespace micromouse {

struct Option {
    std::string_view name;
    std::string_view value;  // empty for a flag
    std::string_view help;
};

struct Subcommand {
    std::string_view name;
    std::string_view operands;
    std::string_view help;
    std::vector<Option> options;

    /// Returns the exit status. `invoked_as` is argv[0], which leads to the default mouse.
    int (*run)(const shared::Arguments& arguments, const std::string& invoked_as);

    shared::Arguments parse(const std::vector<std::string>& words) const {
        std::vector<std::string_view> flags;
        std::vector<std::string_view> valued;
        for (const Option& option : options) (option.value.empty() ? flags : valued).push_back(option.name);
        return {words, flags, valued};
    }
};

Subcommand play_command();
Subcommand tournament_command();
Subcommand generate_command();
Subcommand judge_command();

}  // namespace micromouse
