// A command line, split into options and operands. Every fault is a BadInput.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/program.hpp"

namespace shared {

/// What to make of a word that starts with a dash and names no option.
enum class UnknownOption : std::uint8_t { is_fault, is_operand };

BadInput unknown_option(std::string_view word);

/// The words after the program's name. Windows hands them to main() in a code page; these are UTF-8.
std::vector<std::string> command_line(int argc, char** argv);

class Arguments {
public:
    /// `flags` stand alone; `options` take a value, as `--name value` or `--name=value`.
    /// Only the second form takes a value that looks like an option.
    /// `--help` and `-h` are always known, `-` is an operand, and so is all that follows `--`.
    Arguments(const std::vector<std::string>& words, const std::vector<std::string_view>& flags,
              const std::vector<std::string_view>& options, UnknownOption unknown = UnknownOption::is_fault);

    const std::vector<std::string>& operands() const { return operands_; }
    bool has(std::string_view name) const { return value(name).has_value(); }

    /// Every value given for an option, in order.
    std::vector<std::string> values(std::string_view name) const;

    /// The last value given for an option.
    std::optional<std::string> value(std::string_view name) const;

    /// The value as a whole number from `least` to `most`.
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t least, std::int64_t most) const;

    /// The value's place in `choices`, or 0 if the option is absent.
    std::size_t choice(std::string_view name, std::span<const std::string_view> choices) const;

private:
    std::vector<std::pair<std::string, std::string>> given_;
    std::vector<std::string> operands_;
};

}  // namespace shared
