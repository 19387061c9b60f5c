// Reading a file. The path `-` is the standard input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>

namespace shared {

/// A path written in UTF-8, as the system takes it.
std::filesystem::path native_path(const std::string& path);

/// A path to the file that stdin or stdout is redirected to, if there is one.
std::filesystem::path path_behind(std::FILE* stream);

/// The path that an input is read from.
std::filesystem::path input_path(const std::string& path);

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

}  // namespace shared
