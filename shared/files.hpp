// Reading a file, and writing one all or nothing. The path `-` is the standard input or output.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shared {

/// Closes any stream but the standard ones.
struct CloseFile {
    void operator()(std::FILE* file) const;
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// A path written in UTF-8, as the system takes it.
std::filesystem::path native_path(const std::string& path);

/// Opens a file for reading bytes, or throws BadInput.
File open_input(const std::string& path);

/// Whether a regular file stands behind a stream, and not a pipe or a device.
bool is_regular_file(std::FILE* file);

/// Fills `room` and returns the bytes read, which are fewer only at the end of the file. An error throws.
std::size_t read_bytes(std::FILE* file, std::span<char> room, const std::string& name);

/// Every byte of a file. Throws BadInput if it cannot be opened, or has more than `limit` bytes.
std::string read_file(const std::string& path);
std::string read_file(const std::string& path, std::size_t limit);

/// Whether writing to `path` writes to the standard output.
bool is_standard_output(const std::string& path);

struct FileUse {
    std::string role;  // for a message, such as "the cave"
    std::string path;
};

/// Throws BadInput if an output would land on an input or on another output, under whatever name.
void check_apart(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs);

/// A regular file is written as a draft beside it, which takes its place on commit(), so a failure or an
/// interrupt leaves it as it was. A link is followed; a device or a pipe is written directly. Failures throw.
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
