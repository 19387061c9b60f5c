// Reading a file, and writing one all or nothing. The path `-` is the standard input or output.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace shared {

/// Closes any stream but the standard ones.
struct CloseFile {
    void operator()(std::FILE* file) const;
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Opens a file for reading bytes, or throws BadInput.
File open_input(const std::string& path);

/// Every byte of a file. Throws BadInput if it cannot be opened.
std::string read_file(const std::string& path);

/// Whether writing to `path` writes to the standard output.
bool is_standard_output(const std::string& path);

/// A regular file is written as a draft beside it, which takes its place on commit(), so a failure leaves
/// it as it was. A link is followed; a device or a pipe is written directly. Failures throw.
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
    File file_;
};

}  // namespace shared
