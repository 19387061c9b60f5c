// Each line of headers.txt is a public header, and the public headers that its users get through it.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "tests/support/sandbox.hpp"

namespace {

TEST(ReleasedHeaders, KeepTheirPathsAndWhatTheyInclude) {
    const support::Sandbox sandbox;
    std::filesystem::create_directory_symlink(std::filesystem::current_path(), sandbox.path("root"));
    std::ifstream list("tests/released/headers.txt");
    int count = 0;
    for (std::string line; std::getline(list, line); ++count) {
        std::istringstream headers(line);
        const std::string included = sandbox
                                         .run("cd root && ${CXX:-c++} -std=c++20 -I. -MM -MG -nostdinc " +
                                              line.substr(0, line.find(' ')))
                                         .out;
        for (std::string header; headers >> header;)
            EXPECT_PRED2(support::contains, included, header) << line;
    }
    EXPECT_EQ(count, 30);
}

}  // namespace
