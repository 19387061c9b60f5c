// Writing a file all or nothing, and never over an input. The path `-` is the standard output.
#pragma once

#include <filesystem>
#include <fstream>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace shared {

/// Whether writing to `path` writes to the standard output, directly or through links.
bool is_standard_output(const std::string& path);

struct FileUse {
    std::string role;  // for a message, such as "the cave"
    std::string path;
};

/// Throws BadInput if an output would land on an input or on another output, under whatever name.
void check_apart(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs);

/// A regular file is written as a draft beside it, which takes its place on commit(), so a failure leaves it
/// as it was. A link is followed, and a device or a pipe is written directly. Failures throw.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);

    /// Call once, after the last write().
    void commit();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::string path_;
    std::filesystem::path target_;  // path_, with links followed
    std::filesystem::path draft_;   // empty when writing directly
    std::ofstream file_;
    std::ostream& output_;  // file_ or std::cout
};

}  // namespace shared
