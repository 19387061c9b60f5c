#include "micromouse/referee/generators/suite.hpp"

#include "shared/number.hpp"

namespace micromouse {

SuiteName parse_suite_name(std::string_view name) {
    if (!name.starts_with(suite_prefix)) return {};
    name.remove_prefix(suite_prefix.size());
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos) return {find_family(name)};
    const int number = shared::parse_number<int>(name.substr(colon + 1)).value_or(-1);
    return {number < 0 ? nullptr : find_family(name.substr(0, colon)), number};
}

}  // namespace micromouse
