#include "micromouse/referee/commands/options.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "micromouse/referee/formats/sketch.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace micromouse {
namespace {

using shared::BadInput;

std::optional<int> parse_count(std::string_view text) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || number < 0) return std::nullopt;
    return number;
}

std::optional<Cell> read_cell(const shared::Arguments& arguments, const std::string& option) {
    const std::optional<std::string> text = arguments.value(option);
    if (!text) return std::nullopt;
    if (const auto pair = parse_pair(*text, ',')) return Cell{pair->first, pair->second};
    throw BadInput(option + " takes ROW,COLUMN, from 0,0 at the top left, not " + shared::quoted(*text));
}

Seconds parse_timeout(const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && std::isfinite(seconds)) return Seconds(seconds);
    throw BadInput("--timeout takes a number of seconds above 0, such as 0.5, not " + shared::quoted(text));
}

}  // namespace

const std::string& sole_operand(const shared::Arguments& arguments, const std::string& what) {
    if (arguments.operands().size() != 1) throw BadInput("give one " + what + "; see --help");
    return arguments.operands().front();
}

std::optional<std::pair<int, int>> parse_pair(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const std::optional<int> first = parse_count(text.substr(0, at));
    const std::optional<int> second = parse_count(text.substr(at + 1));
    if (!first || !second) return std::nullopt;
    return std::pair(*first, *second);
}

Overrides read_overrides(const shared::Arguments& arguments) {
    Overrides overrides{.start = read_cell(arguments, "--start"), .goal = read_cell(arguments, "--goal")};
    if (arguments.has("--heading")) {
        overrides.heading = directions[arguments.choice("--heading", direction_names)];
    }
    return overrides;
}

MatchSettings read_settings(const shared::Arguments& arguments) {
    MatchSettings settings;
    settings.conditions.rules = static_cast<Rules>(arguments.choice("--rules", rules_names));
    settings.conditions.sensors = static_cast<Sensors>(arguments.choice("--sensors", sensors_names));
    if (const auto timeout = arguments.value("--timeout")) settings.patience = parse_timeout(*timeout);
    return settings;
}

std::vector<Mouse> read_mice(const shared::Arguments& arguments, const std::string& invoked_as) {
    std::vector<Mouse> mice;
    for (const std::string& command : arguments.values("--mouse")) mice.push_back(mouse_from(command));
    if (mice.empty()) mice.push_back(default_mouse(invoked_as));
    return mice;
}

}  // namespace micromouse
