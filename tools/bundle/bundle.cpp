#include "tools/bundle/bundle.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <string_view>

#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace bundle {
namespace {

namespace fs = std::filesystem;

struct SourceFile {
    std::string comment;                      // all the comments above its first line of code
    std::vector<std::string> headers;         // the project's, which it includes
    std::set<std::string> standard_includes;  // whole lines; those under an #if stay in the body
    std::string body;                         // all the rest
};

/// Tells, line after line, which are comments from their start.
class CommentFinder {
public:
    bool is_comment(std::string_view line) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (!in_block_ && !line.starts_with("/*")) return line.starts_with("//");
        in_block_ = line.find("*/") == std::string_view::npos;
        return true;
    }

private:
    bool in_block_ = false;
};

SourceFile parse(const std::string& path) {
    constexpr std::string_view project_include = "#include \"";
    const std::string text = shared::to_text(shared::read_file(path), path);
    SourceFile file;
    CommentFinder comments;
    int open_ifs = 0;
    bool opening = true;
    bool after_directive = true;  // the blank line that set an include apart leaves with it
    for (const std::string_view line : shared::split_lines(text)) {
        const std::string_view code = comments.is_comment(line) ? "" : line;
        opening = opening && code.find_first_not_of(" \t") == std::string_view::npos;
        if (code.starts_with("#if")) ++open_ifs;
        if (code.starts_with("#endif")) --open_ifs;
        bool moved = true;
        if (opening) {
            file.comment.append(line).push_back('\n');
        } else if (code.starts_with(project_include) && code.find(".hpp\"") != std::string_view::npos) {
            if (open_ifs > 0)
                throw shared::BadInput(path + ": cannot bundle a header under #if: " + shared::quoted(line));
            const std::string_view rest = line.substr(project_include.size());
            file.headers.emplace_back(rest.substr(0, rest.find('"')));
        } else if (code.starts_with("#include <") && open_ifs == 0) {
            file.standard_includes.emplace(line);
        } else if (line != "#pragma once" && !(line.empty() && after_directive)) {
            file.body.append(line).push_back('\n');
            moved = false;
        }
        after_directive = moved;
    }
    while (file.comment.ends_with("\n\n")) file.comment.pop_back();
    return file;
}

/// A list of files in which each follows the headers that it includes.
struct Order {
    std::vector<std::string> files;
    std::set<std::string> seen;

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than the includes nest
    void add(const std::string& path) {
        if (!seen.insert(path).second) return;
        for (const std::string& header : parse(path).headers) add(header);
        files.push_back(path);
    }
};

/// Those of `files` that `comment` names, in its order.
std::vector<std::string> named_in(const std::string& comment, const std::vector<std::string>& files) {
    std::vector<std::string> named;
    for (const std::string& path : files)
        if (comment.find(path) != std::string::npos) named.push_back(path);
    std::sort(named.begin(), named.end(),
              [&](const std::string& a, const std::string& b) { return comment.find(a) < comment.find(b); });
    return named;
}

std::ptrdiff_t count_lines(const std::string& text) {
    return std::count(text.begin(), text.end(), '\n');
}

/// Opens the #if that hides the program from an older standard, which would find errors all over it.
/// It tests for the standard before, since g++ 10 calls its C++20 201709. Microsoft has a macro of its own.
std::string guard(Standard standard) {
    if (standard == Standard::cpp17)
        return "#if __cplusplus <= 201402L && _MSVC_LANG <= 201402L\n"
               "#error \"This program needs C++17: compile it with -std=c++17\"\n#else\n";
    return "#if __cplusplus <= 201703L && _MSVC_LANG <= 201703L\n"
           "#error \"This program needs C++20: compile it with -std=gnu++20\"\n#else\n";
}

}  // namespace

std::vector<std::string> files_of(const std::string& main_file) {
    Order found;
    found.add(main_file);
    // The list grows while it is walked: a source may include a header that has a source of its own.
    for (std::size_t done = 0; done < found.files.size(); ++done) {
        const fs::path source = fs::path(found.files[done]).replace_extension(".cpp");
        if (fs::exists(source)) found.add(source.generic_string());
    }
    std::erase(found.files, main_file);
    std::stable_partition(found.files.begin(), found.files.end(),
                          [](const std::string& path) { return path.ends_with(".hpp"); });

    Order order;
    for (const std::string& path : named_in(parse(main_file).comment, found.files)) order.add(path);
    for (const std::string& path : found.files) order.add(path);
    order.add(main_file);
    return order.files;
}

std::string single_file(const std::string& main_file, Standard standard) {
    const std::vector<std::string> files = files_of(main_file);
    std::set<std::string> standard_includes;
    std::map<std::string, std::ptrdiff_t> lines_before;
    std::string bodies;
    for (const std::string& path : files) {
        SourceFile file = parse(path);
        standard_includes.merge(file.standard_includes);
        bodies.push_back('\n');
        lines_before[path] = count_lines(bodies);
        bodies.append("// ==== ").append(path).append(" ====\n");
        if (path != main_file) bodies.append(file.comment);
        bodies.append(file.body);
    }
    std::string includes = guard(standard);
    for (const std::string& line : standard_includes) includes.append(line).push_back('\n');

    std::string opening = parse(main_file).comment;
    const std::vector<std::string> core = named_in(opening, files);
    const std::ptrdiff_t first_line = count_lines(opening + includes) + std::ssize(core) + 1;
    for (const std::string& path : core)
        opening += "// In this file, " + path + " is at line " +
                   std::to_string(first_line + lines_before[path]) + ".\n";
    return opening + includes + bodies + "#endif  // the C++ standard\n";
}

}  // namespace bundle
