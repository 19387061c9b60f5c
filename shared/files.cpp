#include "shared/files.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <cstring>
#include <stdexcept>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "shared/program.hpp"

namespace shared {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr const char* new_file_mode = "wb";  // the older Windows C library has no "x"
#else
constexpr const char* new_file_mode = "wbx";
#endif

/// Such a path names a stream that is already open, even when a regular file stands behind it.
bool names_open_stream(const fs::path& path) {
    return path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path follow_links(fs::path path) {
    constexpr int longest_chain = 40;
    std::error_code error;
    for (int link = 0; link < longest_chain && !names_open_stream(path); ++link) {
        const fs::path next = fs::read_symlink(path, error);
        if (error) break;
        path = path.parent_path() / next;
    }
    return path;
}

}  // namespace

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
}

File open_input(const std::string& path) {
    if (path == "-") {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        return File(stdin);
    }
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) throw BadInput(path + ": is a folder, not a file");
    File file(std::fopen(path.c_str(), "rb"));
    if (!file) throw BadInput(path + ": cannot open: " + std::strerror(errno));
    return file;
}

std::string read_file(const std::string& path) {
    const File file = open_input(path);
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0)
        throw std::runtime_error(path + ": cannot read: " + std::strerror(errno));
    return bytes;
}

bool is_standard_output(const std::string& path) {
    if (path == "-") return true;
    const fs::path target = follow_links(path);
    return names_open_stream(target) && target.filename() == "1";
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(follow_links(path_)) {
    if (path_.empty()) throw BadInput("the name of an output file is empty");
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    const bool is_new = status.type() == fs::file_type::not_found;
    if (is_standard_output(path_)) {
        file_.reset(stdout);
    } else if (names_open_stream(target_) || !(is_new || fs::is_regular_file(status))) {
        file_.reset(std::fopen(path_.c_str(), "ab"));
    } else if (is_new || File(std::fopen(path_.c_str(), "ab"))) {  // a read-only file is not replaced
        const auto stamp = std::chrono::steady_clock::now().time_since_epoch().count();
        draft_ = target_.parent_path() / ("draft-" + std::to_string(stamp) + ".tmp");
        file_.reset(std::fopen(draft_.string().c_str(), new_file_mode));
        if (file_ && !is_new) fs::permissions(draft_, status.permissions(), ignored);
    }
    if (!file_) fail(std::strerror(errno));
}

OutputFile::~OutputFile() {
    file_.reset();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(std::strerror(errno));
}

void OutputFile::commit() {
    std::FILE* const file = file_.release();
    if ((file == stdout ? std::fflush(file) : std::fclose(file)) != 0) fail(std::strerror(errno));
    if (draft_.empty()) return;
    std::error_code error;
    fs::rename(draft_, target_, error);
    if (error) fail(error.message());
    draft_.clear();
}

void OutputFile::fail(const std::string& cause) const {
    throw std::runtime_error((path_ == "-" ? "standard output" : path_) + ": cannot write: " + cause);
}

}  // namespace shared
