#include "shared/files.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <limits>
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

/// One regular file, or one place where there is no file yet. A device may be shared.
bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code error;
    if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
    const fs::path place = fs::weakly_canonical(fs::absolute(follow_links(one), error), error);
    return !error && place == fs::weakly_canonical(fs::absolute(follow_links(other), error), error);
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
    const auto place = [](const FileUse& use, const char* stream) {
        return native_path(use.path == "-" ? stream : use.path);
    };
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const fs::path target = place(*output, "/dev/stdout");
        for (const FileUse& input : inputs) {
            const fs::path source = place(input, "/dev/stdin");
            if (std::error_code ignored; fs::exists(source, ignored) && is_same_file(source, target)) {
                throw BadInput(output->path + " is " + input.role +
                               " itself and would be overwritten; name another output file");
            }
        }
        for (auto other = outputs.begin(); other != output; ++other) {
            if (is_same_file(place(*other, "/dev/stdout"), target) ||
                (is_standard_output(other->path) && is_standard_output(output->path))) {
                throw BadInput(other->role + " and " + output->role + " cannot both go to " + output->path);
            }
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
