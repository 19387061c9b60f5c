// How a failure becomes a message and an exit status.
#include "shared/program.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace shared {
namespace {

TEST(Program, ReturnsTheStatusOfItsBody) {
    EXPECT_EQ(run_program("name", [] { return 3; }), 3);
}

TEST(ProgramDeathTest, BadInputIsStatusTwo) {
    const auto body = []() -> int { throw BadInput("file:1: cause"); };
    EXPECT_EXIT(std::_Exit(run_program("name", body)), testing::ExitedWithCode(2), "name: file:1: cause");
}

TEST(ProgramDeathTest, RunningOutOfMemoryIsSaidInWords) {
    const auto body = []() -> int { throw std::bad_alloc(); };
    EXPECT_EXIT(std::_Exit(run_program("name", body)), testing::ExitedWithCode(1), "name: out of memory");
}

TEST(ProgramDeathTest, AnyOtherFailureIsStatusOne) {
    const auto body = []() -> int { throw std::runtime_error("no room"); };
    EXPECT_EXIT(std::_Exit(run_program("name", body)), testing::ExitedWithCode(1), "name: no room");
}

}  // namespace
}  // namespace shared
