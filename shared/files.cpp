#include "shared/files.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <stdexcept>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#elif defined(__APPLE__)
#include <fcntl.h>
#endif

#include "shared/program.hpp"

namespace shared {
namespace {

namespace fs = std::filesystem;

/// A path to the file that a standard stream is redirected to, if there is one.
fs::path path_behind(std::FILE* stream) {
#ifdef _WIN32
    std::array<wchar_t, 4096> path{};
    GetFinalPathNameByHandleW(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), path.data(), 4095,
                              0);
    return path.data();
#elif defined(__APPLE__)
    std::array<char, 4096> path{};
    fcntl(fileno(stream), F_GETPATH, path.data());
    return path.data();
#else
    return stream == stdin ? "/dev/stdin" : "/dev/stdout";
#endif
}

fs::path input_path(const std::string& path) {
    return path == "-" || path == "/dev/stdin" ? path_behind(stdin) : native_path(path);
}

fs::path output_path(const std::string& path) {
    return is_standard_output(path) ? path_behind(stdout) : native_path(path);
}

/// Such a path names a device or a stream that is already open, even when a regular file stands behind it.
bool names_stream(const fs::path& path) {
    std::error_code ignored;
    const fs::path full = fs::absolute(path, ignored);  // Windows turns NUL into \\.\NUL
    const fs::path folder = full.parent_path();
    return folder == "/dev" || folder == "/dev/fd" || folder == "/proc/self/fd" ||
           full.u8string().starts_with(u8R"(\\.\)");
}

/// Whether two paths lead to one regular file. A device or a pipe may be shared.
bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
}

/// The place that a path leads to through any links, whether or not a file is there yet.
fs::path place_of(const fs::path& path) {
    std::error_code error;
    const fs::path place = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : place;
}

bool is_same_output(const std::string& one, const std::string& other) {
    if (is_standard_output(one) && is_standard_output(other)) return true;
    if (is_same_file(output_path(one), output_path(other))) return true;
    return !names_stream(native_path(one)) && place_of(native_path(one)) == place_of(native_path(other));
}

}  // namespace

fs::path native_path(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

std::string input_name(const std::string& path) {
    return path == "-" ? "stdin" : path;
}

std::unique_ptr<std::istream> open_input(const std::string& path) {
    if (std::error_code ignored; fs::is_directory(input_path(path), ignored))
        throw BadInput(input_name(path) + ": is a folder, not a file");
    if (path == "-") {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        return std::make_unique<std::istream>(std::cin.rdbuf());
    }
    auto file = std::make_unique<std::ifstream>(native_path(path), std::ios::binary);
    if (!*file) throw BadInput(path + ": cannot open: " + std::strerror(errno));
    return file;
}

bool is_regular_input(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(input_path(path), ignored);
}

void read_bytes(std::istream& input, std::size_t count, std::string& bytes, const std::string& name) {
    bytes.resize(count);
    input.read(bytes.data(), static_cast<std::streamsize>(count));
    // std::cin leaves a read error with the C stream beneath it.
    if (input.bad() || std::ferror(stdin) != 0)
        throw std::runtime_error(name + ": cannot read: " + std::strerror(errno));
    bytes.resize(static_cast<std::size_t>(input.gcount()));
}

std::string read_file(const std::string& path, std::size_t limit) {
    const std::unique_ptr<std::istream> input = open_input(path);
    std::string bytes;
    for (std::string block; *input; bytes += block) {
        read_bytes(*input, 1 << 14, block, input_name(path));
        if (bytes.size() + block.size() > limit) {
            throw BadInput(input_name(path) + ": is larger than the limit of " +
                           std::to_string(limit / 1'000'000) + " MB");
        }
    }
    return bytes;
}

bool is_standard_output(const std::string& path) {
    return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1" || path == "/proc/self/fd/1";
}

void check_apart(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        for (const FileUse& input : inputs) {
            if (is_same_file(input_path(input.path), output_path(output->path))) {
                throw BadInput(output->path + " is " + input.role +
                               " itself and would be overwritten; name another output file");
            }
        }
        for (auto other = outputs.begin(); other != output; ++other) {
            if (is_same_output(other->path, output->path))
                throw BadInput(other->role + " and " + output->role + " cannot both go to " + output->path);
        }
    }
}

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)), output_(is_standard_output(path_) ? std::cout : file_) {
    if (path_.empty()) throw BadInput("the name of an output file is empty");
    if (is_standard_output(path_)) return;
    const fs::path given = native_path(path_);
    std::error_code ignored;
    const bool is_stream = names_stream(given);
    const bool is_new = !is_stream && !fs::exists(fs::symlink_status(given, ignored));
    const bool is_regular = !is_stream && fs::is_regular_file(given, ignored);
    if (!is_new) {
        file_.open(given, std::ios::binary | std::ios::app);  // this refuses a read-only file too
        if (!file_) fail(std::strerror(errno));
        if (!is_regular) return;
        file_.close();
    }
    target_ = place_of(given);
    const auto stamp = std::chrono::steady_clock::now().time_since_epoch().count();
    draft_ = target_.parent_path() / ("draft-" + std::to_string(stamp) + ".tmp");
    file_.open(draft_, std::ios::binary);
    if (!file_) fail(std::string("its folder takes no new file: ") + std::strerror(errno));
    if (!is_new) fs::permissions(draft_, fs::status(target_).permissions(), ignored);
}

OutputFile::~OutputFile() {
    file_.close();  // Windows removes no open file
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (!(output_ << bytes)) fail(std::strerror(errno));
}

void OutputFile::commit() {
    if (file_.is_open()) file_.close();
    if (!output_.flush()) fail(std::strerror(errno));
    std::error_code error;
    if (!draft_.empty()) fs::rename(draft_, target_, error);
    if (error) fail(error.message());
}

void OutputFile::fail(const std::string& cause) const {
    throw std::runtime_error((path_ == "-" ? "standard output" : path_) + ": cannot write: " + cause);
}

}  // namespace shared
