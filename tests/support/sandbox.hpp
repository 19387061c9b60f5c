// A scratch folder in which a test runs the built programs as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace support {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    std::filesystem::path path(const std::string& name = "") const { return root_ / "work" / name; }
    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;

    /// Runs a shell command in the folder, with the build folder ($BUILD, or ./build) first on PATH.
    /// On Windows it ends the test as skipped, since the commands rely on POSIX signals, devices and pipes.
    Outcome run(const std::string& command, std::string_view input = "") const;

private:
    std::filesystem::path root_;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace support
