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

fs::path own_executable(const std::string& invoked_as) {
    if (is_file("/proc/self/exe")) return "/proc/self/exe";
    if (invoked_as.find('/') != std::string::npos) return invoked_as;
    const char* const search_path = std::getenv("PATH");
    std::istringstream folders(search_path == nullptr ? "" : search_path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        fs::path candidate = fs::path(folder) / invoked_as;
        if (is_file(candidate) && access(candidate.c_str(), X_OK) == 0) return candidate;
    }
    return invoked_as;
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
    return {"micromouse", {fs::weakly_canonical(own_executable(invoked_as)).replace_filename("micromouse")}};
}

}  // namespace micromouse
