#include "micromouse/referee/commands/options.hpp"

#include <cmath>
#include <cstdlib>

#include "shared/cell_option.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

using shared::BadInput;

std::optional<Seconds> read_seconds(const shared::Arguments& arguments, const std::string& option) {
    const std::optional<std::string> text = arguments.value(option);
    if (!text) return std::nullopt;
    char* end = nullptr;
    const double seconds = std::strtod(text->c_str(), &end);
    if (*end == '\0' && seconds > 0 && std::isfinite(seconds)) return Seconds(seconds);
    throw BadInput(option + " takes a number of seconds above 0, such as 0.5, not " + shared::quoted(*text));
}

}  // namespace

const std::string& sole_operand(const shared::Arguments& arguments, const std::string& what) {
    if (arguments.operands().size() != 1) throw BadInput("give one " + what + "; see --help");
    return arguments.operands().front();
}

Overrides read_overrides(const shared::Arguments& arguments) {
    Overrides overrides{.start = cell_option(arguments, "--start"), .goal = cell_option(arguments, "--goal")};
    if (arguments.has("--heading")) {
        overrides.heading = directions[arguments.choice("--heading", direction_names)];
    }
    return overrides;
}

MatchSettings read_settings(const shared::Arguments& arguments) {
    MatchSettings settings;
    settings.conditions.rules = static_cast<Rules>(arguments.choice("--rules", rules_names));
    settings.conditions.sensors = static_cast<Sensors>(arguments.choice("--sensors", sensors_names));
    TimeLimits& limits = settings.limits;
    if (const auto game = read_seconds(arguments, "--time-limit"))
        limits = {std::max(limits.command, *game), *game};
    limits.command = read_seconds(arguments, "--timeout").value_or(limits.command);
    settings.itemised = arguments.has("--costs");
    return settings;
}

std::vector<Mouse> read_mice(const shared::Arguments& arguments, const std::string& invoked_as) {
    std::vector<Mouse> mice;
    for (const std::string& command : arguments.values("--mouse")) mice.push_back(mouse_from(command));
    if (mice.empty()) mice.push_back(default_mouse(invoked_as));
    return mice;
}

}  // namespace micromouse
