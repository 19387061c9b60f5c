#include "shared/arguments.hpp"

#include <algorithm>
#include <charconv>

#include "shared/text.hpp"

namespace shared {

BadInput unknown_option(std::string_view word) {
    return BadInput{"unknown option " + shared::quoted(word) + "; see --help"};
}

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<std::string_view>& flags,
                     const std::vector<std::string_view>& options, UnknownOption unknown) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            operands_.insert(operands_.end(), word + 1, words.end());
            break;
        }
        const std::size_t equals = word->find('=');
        const std::string name = *word == "-h" ? "--help" : word->substr(0, equals);
        if (word->size() < 2 || word->front() != '-') {
            operands_.push_back(*word);
        } else if (name == "--help" || std::find(flags.begin(), flags.end(), name) != flags.end()) {
            if (equals != std::string::npos) throw BadInput(name + " takes no value");
            given_.emplace_back(name, "");
        } else if (std::find(options.begin(), options.end(), name) == options.end()) {
            if (unknown == UnknownOption::is_fault) throw unknown_option(name);
            operands_.push_back(*word);
        } else if (equals != std::string::npos) {
            given_.emplace_back(name, word->substr(equals + 1));
        } else if (++word != words.end()) {
            given_.emplace_back(name, *word);
        } else {
            throw BadInput(name + " needs a value");
        }
    }
}

std::vector<std::string> Arguments::values(std::string_view name) const {
    std::vector<std::string> found;
    for (const auto& [option, text] : given_) {
        if (option == name) found.push_back(text);
    }
    return found;
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const std::vector<std::string> found = values(name);
    if (found.empty()) return std::nullopt;
    return found.back();
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
    const std::optional<std::string> text = value(name);
    if (!text) return std::nullopt;
    std::int64_t number = 0;
    const char* const end = text->data() + text->size();
    const auto [stop, error] = std::from_chars(text->data(), end, number);
    if (error != std::errc{} || stop != end || number < least || number > most) {
        throw BadInput(std::string(name) + " takes a whole number from " + std::to_string(least) + " to " +
                       std::to_string(most) + ", not " + shared::quoted(*text));
    }
    return number;
}

std::size_t Arguments::choice(std::string_view name, std::span<const std::string_view> choices) const {
    const std::optional<std::string> text = value(name);
    if (!text) return 0;
    std::string listed;
    for (std::size_t place = 0; place < choices.size(); ++place) {
        if (choices[place] == *text) return place;
        listed.append(place == 0 ? "" : ", ").append(choices[place]);
    }
    throw BadInput(std::string(name) + " takes one of " + listed + ", not " + shared::quoted(*text));
}

}  // namespace shared
