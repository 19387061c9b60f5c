#include "tools/bundle/bundle.hpp"

#include <cstddef>
#include <filesystem>
#include <set>
#include <string_view>

#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace bundle {
namespace {

struct SourceFile {
    std::vector<std::string> headers;         // the project's, which it includes
    std::set<std::string> standard_includes;  // whole lines; those under an #if stay in the body
    std::string body;                         // all the rest
};

SourceFile parse(const std::string& path) {
    constexpr std::string_view project_include = "#include \"";
    const std::string text = shared::read_file(path);
    SourceFile file;
    int open_ifs = 0;
    bool in_code = false;  // before it, the blank lines that set includes apart are dropped
    for (const std::string_view line : shared::split_lines(text)) {
        if (line.starts_with("#if")) ++open_ifs;
        if (line.starts_with("#endif")) --open_ifs;
        if (line.starts_with(project_include) && line.find(".hpp\"") != std::string_view::npos) {
            if (open_ifs > 0)
                throw shared::BadInput(path + ": cannot bundle a header under #if: " + shared::quoted(line));
            const std::string_view rest = line.substr(project_include.size());
            file.headers.emplace_back(rest.substr(0, rest.find('"')));
        } else if (line.starts_with("#include <") && open_ifs == 0) {
            file.standard_includes.emplace(line);
        } else if (line != "#pragma once") {
            const bool after_blank = file.body.empty() || file.body.ends_with("\n\n");
            if (!line.empty() || !after_blank || in_code) file.body.append(line).push_back('\n');
            in_code = in_code || !(line.empty() || line.starts_with("//") || line.starts_with('#'));
        }
    }
    return file;
}

/// The x.cpp beside x.hpp, and that of any folder just below which has no x.hpp of its own.
std::set<std::string> sources_of(const std::filesystem::path& header) {
    namespace fs = std::filesystem;
    std::set<std::string> sources;
    const auto look_in = [&](const fs::path& folder) {
        const fs::path source = (folder / header.filename()).replace_extension(".cpp").lexically_normal();
        if (fs::exists(source)) sources.insert(source.generic_string());
    };
    const fs::path home = "." / header.parent_path();
    look_in(home);
    for (const fs::directory_entry& entry : fs::directory_iterator(home))
        if (entry.is_directory() && !fs::exists(entry.path() / header.filename())) look_in(entry.path());
    return sources;
}

struct Walk {
    std::set<std::string> seen;
    std::vector<std::string> headers;
    std::vector<std::string> sources;
};

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the includes nest
void add_headers_of(const std::string& path, Walk& walk) {
    for (const std::string& header : parse(path).headers) {
        if (!walk.seen.insert(header).second) continue;
        add_headers_of(header, walk);
        walk.headers.push_back(header);
        for (const std::string& source : sources_of(header)) walk.sources.push_back(source);
    }
}

/// Where `next` opens the namespace that `bodies` has just closed, keeps it open instead.
void join_namespaces(std::string& bodies, std::string& next) {
    constexpr std::string_view closer = "\n}  // ";
    const std::size_t closed = bodies.rfind(closer);
    if (closed == std::string::npos) return;
    const std::string last_lines = bodies.substr(closed + closer.size());
    const std::string opener = last_lines.substr(0, last_lines.size() - 1) + " {\n";

    // Only comments may come before it, or their code would move into the namespace.
    std::size_t line = 0;
    while (next.compare(line, 2, "//") == 0 || next.compare(line, 1, "\n") == 0)
        line = next.find('\n', line) + 1;
    if (opener == "namespace {\n" || next.compare(line, opener.size(), opener) != 0) return;
    bodies.erase(closed);
    next.erase(line, opener.size());
    if (next.compare(line, 1, "\n") == 0) next.erase(line, 1);
}

}  // namespace

std::vector<std::string> files_of(const std::string& main_file) {
    Walk walk;
    add_headers_of(main_file, walk);
    // The list grows while it is walked: a source may include a header that has a source of its own.
    for (std::size_t done = 0; done < walk.sources.size(); ++done) {
        add_headers_of(std::string(walk.sources[done]), walk);
    }
    std::vector<std::string> files = walk.headers;
    files.insert(files.end(), walk.sources.begin(), walk.sources.end());
    files.push_back(main_file);
    return files;
}

std::string single_file(const std::string& main_file) {
    std::set<std::string> standard_includes;
    std::string bodies;
    for (const std::string& path : files_of(main_file)) {
        SourceFile file = parse(path);
        standard_includes.merge(file.standard_includes);
        join_namespaces(bodies, file.body);
        bodies.append("\n// ==== ").append(path).append(" ====\n").append(file.body);
    }
    std::string text = "// A whole C++20 program: its headers, then their sources, and last " + main_file +
                       ".\n// Written by `make submission` from the files named below.\n\n";
    for (const std::string& line : standard_includes) text.append(line).push_back('\n');
    return text + bodies;
}

}  // namespace bundle
