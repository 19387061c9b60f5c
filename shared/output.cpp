#include "shared/output.hpp"

#include <cerrno>
#include <chrono>
#include <cstring>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "shared/files.hpp"
#include "shared/program.hpp"

namespace shared {
namespace {

namespace fs = std::filesystem;

/// Windows makes NUL absolute as \\.\NUL.
bool names_windows_device(const fs::path& path) {
    return path.u8string().starts_with(u8R"(\\.\)");
}

/// Such a full path names a device or a stream that is already open, even when a regular file stands behind
/// it.
bool names_stream(const fs::path& path) {
    const fs::path folder = path.parent_path();
    const bool lists_open_files = folder.filename() == "fd" && folder.u8string().starts_with(u8"/proc/");
    return folder == "/dev" || folder == "/dev/fd" || lists_open_files || names_windows_device(path);
}

/// The full path at the end of any links, whether or not a file is there yet. A stream ends the chain.
fs::path followed(const std::string& path) try {
    fs::path place = fs::absolute(native_path(path));
    constexpr int most_links = 40;  // they may lead round in a circle
    for (int links = 0; links < most_links && !names_windows_device(place); ++links) {
        // The first pass takes out a detour such as missing/.., and the second follows any link behind it.
        place = fs::weakly_canonical(fs::weakly_canonical(place.parent_path())) / place.filename();
        if (names_stream(place) || !fs::is_symlink(place)) break;
        place = place.parent_path() / fs::read_symlink(place);
    }
    return place;
} catch (const fs::filesystem_error&) {
    return native_path(path);  // opening it will tell what is wrong
}

/// Where an output goes. This is the path that is tested and written.
fs::path place_of(const std::string& output) {
    return is_standard_output(output) ? path_behind(stdout) : followed(output);
}

/// Whether two paths lead to one regular file. A device or a pipe may be shared.
bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
}

bool is_same_output(const std::string& one, const std::string& other) {
    if (is_standard_output(one) && is_standard_output(other)) return true;
    const fs::path place = place_of(one);
    const fs::path other_place = place_of(other);
    return is_same_file(place, other_place) || (!names_stream(place) && place == other_place);
}

}  // namespace

bool is_standard_output(const std::string& path) {
    if (path == "-") return true;
    const fs::path place = followed(path);
    // Following a path asks the system about each folder in it, so the last names are compared first.
    const auto is = [&](const fs::path& stream) {
        return place.filename() == stream.filename() && place == followed(stream.string());
    };
    return is("/dev/stdout") || is("/dev/fd/1") || is("/proc/self/fd/1");
}

void check_apart(const std::vector<FileUse>& inputs, const std::vector<FileUse>& outputs) {
    for (auto output = outputs.begin(); output != outputs.end(); ++output) {
        const fs::path place = place_of(output->path);
        for (const FileUse& input : inputs) {
            if (is_same_file(input_path(input.path), place)) {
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
    target_ = place_of(path_);
    std::error_code ignored;
    const bool is_stream = names_stream(target_);
    const bool is_new = !is_stream && !fs::exists(fs::symlink_status(target_, ignored));
    const bool is_regular = !is_stream && fs::is_regular_file(target_, ignored);
    if (!is_new) {
        file_.open(target_, std::ios::binary | std::ios::app);  // this refuses a read-only file too
        if (!file_) fail(std::strerror(errno));
        if (!is_regular) return;
        file_.close();
    }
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
