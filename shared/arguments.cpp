#include "shared/arguments.hpp"

#include <algorithm>

#include "shared/number.hpp"
#include "shared/text.hpp"

#ifdef _WIN32
#include <filesystem>

extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expand, int* mode);
#endif

namespace shared {

BadInput unknown_option(std::string_view word) {
    return BadInput{"unknown option " + shared::quoted(word) + "; see --help"};
}

std::vector<std::string> command_line(int argc, char** argv) {
#ifdef _WIN32
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    int mode = 0;
    if (__wgetmainargs(&argc, &wide, &environment, 0, &mode) == 0) {
        std::vector<std::string> words;
        for (int at = 1; at < argc; ++at) {
            const std::u8string word = std::filesystem::path(wide[at]).u8string();
            words.emplace_back(word.begin(), word.end());
        }
        return words;
    }
#endif
    return {argv + 1, argv + argc};
}

Arguments::Arguments(const std::vector<std::string>& words, const std::vector<std::string_view>& flags,
                     const std::vector<std::string_view>& options, UnknownOption unknown) {
    const auto among = [](const std::vector<std::string_view>& names, std::string_view name) {
        return std::find(names.begin(), names.end(), name) != names.end();
    };
    const auto is_option = [&](std::string_view word) {
        return word.starts_with("--") || word == "-h" || among(flags, word) || among(options, word);
    };
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            operands_.insert(operands_.end(), word + 1, words.end());
            break;
        }
        const std::size_t equals = word->find('=');
        const std::string name = *word == "-h" ? "--help" : word->substr(0, equals);
        if (word->size() < 2 || word->front() != '-') {
            operands_.push_back(*word);
        } else if (name == "--help" || among(flags, name)) {
            if (equals != std::string::npos) throw BadInput(name + " takes no value");
            given_.emplace_back(name, "");
        } else if (!among(options, name)) {
            if (unknown == UnknownOption::is_fault) throw unknown_option(name);
            operands_.push_back(*word);
        } else if (equals != std::string::npos) {
            given_.emplace_back(name, word->substr(equals + 1));
        } else if (++word != words.end() && !is_option(*word)) {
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
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(*text);
    if (!number || *number < least || *number > most) {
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
