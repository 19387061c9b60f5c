// Reading a file, and writing one all or nothing. The path `-` is the standard input or output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <istream>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace shared {

/// A path written in UTF-8, as the system takes it.
std::filesystem::path native_path(const std::string& path);

/// What a message calls an input.
std::string input_name(const std::string& path);

/// Opens a file for reading bytes, or throws BadInput.
std::unique_ptr<std::istream> open_input(const std::string& path);

/// Whether an input is a regular file, and not a pipe or a device.
bool is_regular_input(const std::string& path);

/// Replaces `bytes` with the next `count`, which are fewer only at the end of the file. An error throws.
void read_bytes(std::istream& input, std::size_t count, std::string& bytes, const std::string& name);

/// Every byte of a file. Throws BadInput if it cannot be opened, or has more than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit = SIZE_MAX);

/// Whether writing to `path` writes to the standard output.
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
