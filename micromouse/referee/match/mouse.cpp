#include "micromouse/referee/match/mouse.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <sstream>

#include "shared/program.hpp"

namespace micromouse {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

/// The file that a command's first word starts.
fs::path executable(const std::string& word) {
    if (word.find('/') != std::string::npos) return word;
    const char* const search_path = std::getenv("PATH");
    std::istringstream folders(search_path == nullptr ? "" : search_path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        fs::path candidate = fs::path(folder) / word;
        if (is_file(candidate) && access(candidate.c_str(), X_OK) == 0) return candidate;
    }
    return word;
}

/// Near enough to how sh splits a line to find the files that it names.
std::vector<std::string> shell_words(std::string_view line) {
    std::vector<std::string> words(1);
    char quote = '\0';
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (letter == quote || (quote == '\0' && (letter == '"' || letter == '\''))) {
            quote = quote == '\0' ? letter : '\0';
        } else if (quote == '\0' &&
                   std::string_view(" \t\n|&;<>()=").find(letter) != std::string_view::npos) {
            words.emplace_back();
        } else {
            words.back() += letter == '\\' && quote != '\'' && at + 1 < line.size() ? line[++at] : letter;
        }
    }
    return words;
}

}  // namespace

Mouse mouse_from(const std::string& command) {
    if (is_file(command)) return {command, {fs::path(".") / command}};
    std::istringstream text(command);
    const std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
    if (words.empty()) throw shared::BadInput("--mouse needs a command");
    const bool needs_shell = command.find_first_of("\"'\\$`|&;<>(){}[]*?~#=!\n") != std::string::npos ||
                             words[0] == "exec" || words[0] == "exit";
    return {command, needs_shell ? std::vector<std::string>{"/bin/sh", "-c", command} : words};
}

Mouse default_mouse(const std::string& invoked_as) {
    const fs::path referee = is_file("/proc/self/exe") ? "/proc/self/exe" : executable(invoked_as);
    return {"micromouse", {fs::weakly_canonical(referee).replace_filename("micromouse")}};
}

std::vector<std::string> files_of(const Mouse& mouse) {
    std::vector<std::string> files{executable(mouse.words[0])};
    const char* const home = std::getenv("HOME");
    for (std::string word : shell_words(mouse.name)) {
        if (word.starts_with("~/") && home != nullptr) word.replace(0, 1, home);
        if (is_file(word)) files.push_back(word);
    }
    return files;
}

}  // namespace micromouse
