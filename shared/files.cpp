#include "shared/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <stdexcept>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#elif defined(__APPLE__)
#include <fcntl.h>
#endif

#include "shared/program.hpp"

namespace shared {

namespace fs = std::filesystem;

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

}  // namespace shared
