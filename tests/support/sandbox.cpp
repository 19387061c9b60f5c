#include "tests/support/sandbox.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>

namespace support {

namespace fs = std::filesystem;

#ifdef _WIN32
/// Ends the running test as skipped. GTEST_SKIP alone would only return to the test.
static void skip_test(const char* reason) {
    [&] { GTEST_SKIP() << reason; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, reason});
}
#endif

Sandbox::Sandbox() {
    std::random_device entropy;
    do {
        root_ = fs::temp_directory_path() / ("sandbox-" + std::to_string(entropy()));
    } while (!fs::create_directory(root_));
    fs::create_directory(path());
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const {
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

Outcome Sandbox::run(const std::string& command, std::string_view input) const {
#ifdef _WIN32
    skip_test("needs a POSIX shell");
#endif
    write("../in", input);
    write("../script",
          "unset CDPATH\n"
          "PATH=$(cd \"${BUILD:-build}\" && pwd):$PATH\n"
          "cd \"$(dirname \"$0\")/work\" || exit\n"
          "(" +
              command +
              "\n) <../in >../out 2>../err\n"
              "echo $? >../status\n");
    if (std::system(("sh \"" + (root_ / "script").generic_string() + "\"").c_str()) != 0) {
        throw std::runtime_error("no shell could run: " + command);
    }
    return {std::stoi(read("../status")), read("../out"), read("../err")};
}

}  // namespace support
