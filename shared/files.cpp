#include "shared/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/stat.h>
#endif

#include "shared/number.hpp"
#include "shared/program.hpp"

namespace shared {
namespace {

namespace fs = std::filesystem;

std::FILE* open_file(const fs::path& path, std::string_view mode) {
#ifdef _WIN32
    mode = mode.substr(0, 2);  // the older Windows C library has no "x"
    return _wfopen(path.c_str(), std::wstring(mode.begin(), mode.end()).c_str());
#else
    return std::fopen(path.c_str(), mode.data());
#endif
}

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

/// What tells a regular file from every other, whatever its name.
struct FileNumber {
    std::uint64_t disk = 0;  // 0 if it is not known, and then it may be any
    std::uint64_t index = 0;

    bool operator==(const FileNumber& other) const {
        return index == other.index && (disk == other.disk || disk == 0 || other.disk == 0);
    }
};
using Identity = std::optional<FileNumber>;  // none for a device or a pipe, which may be shared

#ifdef _WIN32
Identity identity_of(int descriptor) {
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
    if (GetFileType(handle) != FILE_TYPE_DISK) return std::nullopt;
    if (BY_HANDLE_FILE_INFORMATION file{}; GetFileInformationByHandle(handle, &file) != 0)
        return FileNumber{file.dwVolumeSerialNumber,
                          std::uint64_t{file.nFileIndexHigh} << 32 | file.nFileIndexLow};
#if _WIN32_WINNT >= 0x0602
    // Of a file that a Unix shell has opened, Wine answers only this, and names no disk.
    if (FILE_ID_INFO file{}; GetFileInformationByHandleEx(handle, FileIdInfo, &file, sizeof file) != 0) {
        FileNumber number;
        std::memcpy(&number.index, &file.FileId, sizeof number.index);
        return number;
    }
#endif
    return std::nullopt;
}

Identity identity_of(const fs::path& path) {
    std::error_code ignored;
    const File file(fs::is_regular_file(path, ignored) ? open_file(path, "rb") : nullptr);
    return file ? identity_of(fileno(file.get())) : std::nullopt;
}
#else
Identity identity_of(const struct stat& file) {
    if (!S_ISREG(file.st_mode)) return std::nullopt;
    return FileNumber{static_cast<std::uint64_t>(file.st_dev), file.st_ino};
}

Identity identity_of(int descriptor) {
    struct stat file {};
    return fstat(descriptor, &file) == 0 ? identity_of(file) : std::nullopt;
}

Identity identity_of(const fs::path& path) {
    struct stat file {};
    return stat(path.c_str(), &file) == 0 ? identity_of(file) : std::nullopt;
}
#endif

/// An open stream is asked through its descriptor: on macOS, /dev/stdin is on another disk than the file
/// behind it, and Windows has no such name. `standard` is the stream that `-` stands for.
Identity identity_of(const FileUse& use, std::FILE* standard) {
    if (use.path == "-") return identity_of(fileno(standard));
    const fs::path path = follow_links(native_path(use.path));
    const auto descriptor =
        names_open_stream(path) ? parse_number<int>(path.filename().string()) : std::nullopt;
    return descriptor ? identity_of(*descriptor) : identity_of(path);
}

/// Whether two outputs go to the standard output, to one regular file, or to one place with no file yet.
bool is_same_output(const FileUse& one, const FileUse& other) {
    if (is_standard_output(one.path) && is_standard_output(other.path)) return true;
    if (const Identity file = identity_of(one, stdout)) return file == identity_of(other, stdout);
    std::error_code error;
    const auto place = [&](const FileUse& use) {
        return fs::weakly_canonical(fs::absolute(follow_links(native_path(use.path)), error), error);
    };
    return one.path != "-" && other.path != "-" && !fs::exists(native_path(one.path), error) &&
           place(one) == place(other) && !error;
}

/// The drafts being written. A signal runs no destructor, so its handler removes them.
std::array<std::atomic<const fs::path*>, 8> open_drafts;

void replace_draft(const fs::path* old, const fs::path* fresh) {
    for (auto& slot : open_drafts) {
        if (const fs::path* expected = old; slot.compare_exchange_strong(expected, fresh)) return;
    }
}

void remove_drafts_and_die(int signal) {
#ifdef _WIN32
    _fcloseall();  // Windows removes no open file
#endif
    std::error_code ignored;
    for (const fs::path* const draft : open_drafts) {
        if (draft != nullptr) fs::remove(*draft, ignored);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void remove_on_signal(const fs::path& draft) {
    replace_draft(nullptr, &draft);
#ifdef _WIN32
    std::signal(SIGINT, remove_drafts_and_die);
#else
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ}) {
        struct sigaction current {};  // one that is ignored, as under nohup, stays so
        sigaction(signal, nullptr, &current);
        if (current.sa_handler == SIG_DFL) std::signal(signal, remove_drafts_and_die);
    }
#endif
}

}  // namespace

void CloseFile::operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
}

fs::path native_path(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

File open_input(const std::string& path) {
    if (path == "-") {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        return File(stdin);
    }
    std::error_code ignored;
    if (fs::is_directory(native_path(path), ignored)) throw BadInput(path + ": is a folder, not a file");
    File file(open_file(native_path(path), "rb"));
    if (!file) throw BadInput(path + ": cannot open: " + std::strerror(errno));
    return file;
}

bool is_regular_file(std::FILE* file) {
    return identity_of(fileno(file)).has_value();
}

std::size_t read_bytes(std::FILE* file, std::span<char> room, const std::string& name) {
    const std::size_t count = std::fread(room.data(), 1, room.size(), file);
    if (std::ferror(file) != 0) throw std::runtime_error(name + ": cannot read: " + std::strerror(errno));
    return count;
}

std::string read_file(const std::string& path) {
    return read_file(path, std::numeric_limits<std::size_t>::max());
}

std::string read_file(const std::string& path, std::size_t limit) {
    const File file = open_input(path);
    const std::string name = path == "-" ? "stdin" : path;
    const auto check_size = [&](std::uintmax_t size) {
        if (size <= limit) return;
        const bool in_mb = limit % 1'000'000 == 0;
        throw BadInput(
            name + ": is larger than the limit of " +
            (in_mb ? std::to_string(limit / 1'000'000) + " MB" : std::to_string(limit) + " bytes"));
    };
    std::error_code no_size;
    const std::uintmax_t size = fs::file_size(native_path(path), no_size);
    if (path != "-" && !no_size) check_size(size);
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (const std::size_t count = read_bytes(file.get(), block, name)) {
        check_size(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    return bytes;
}

bool is_standard_output(const std::string& path) {
    if (path == "-") return true;
    const fs::path target = follow_links(native_path(path));
    return names_open_stream(target) && target.filename() == "1";
}

void check_apart(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const Identity target = identity_of(*output, stdout);
        for (const FileUse& input : inputs) {
            if (target && target == identity_of(input, stdin)) {
                throw BadInput(output->path + " is " + input.role +
                               " itself and would be overwritten; name another output file");
            }
        }
        for (auto other = outputs.begin(); other != output; ++other) {
            if (is_same_output(*other, *output))
                throw BadInput(other->role + " and " + output->role + " cannot both go to " + output->path);
        }
    }
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(follow_links(native_path(path_))) {
    if (path_.empty()) throw BadInput("the name of an output file is empty");
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    const bool is_new = status.type() == fs::file_type::not_found;
    if (is_standard_output(path_)) {
        file_.reset(stdout);
    } else if (names_open_stream(target_) || !(is_new || fs::is_regular_file(status))) {
        file_.reset(open_file(target_, "ab"));
    } else if (is_new || File(open_file(target_, "ab"))) {  // a read-only file is not replaced
        const auto stamp = std::chrono::steady_clock::now().time_since_epoch().count();
        draft_ = target_.parent_path() / ("draft-" + std::to_string(stamp) + ".tmp");
        remove_on_signal(draft_);
        file_.reset(open_file(draft_, "wbx"));
        if (!file_) {
            const std::string cause = std::strerror(errno);
            replace_draft(&draft_, nullptr);
            fail(is_new ? cause : "it is replaced whole by a new file, which its folder refuses: " + cause);
        }
        if (!is_new) fs::permissions(draft_, status.permissions(), ignored);
    }
    if (!file_) fail(std::strerror(errno));
}

OutputFile::~OutputFile() {
    file_.reset();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
    replace_draft(&draft_, nullptr);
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
    replace_draft(&draft_, nullptr);
    draft_.clear();
}

void OutputFile::fail(const std::string& cause) const {
    throw std::runtime_error((path_ == "-" ? "standard output" : path_) + ": cannot write: " + cause);
}

}  // namespace shared
