#include "shared/terminal.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace {

TEST(Terminal, AFileGetsNoColour) {
    std::FILE* const file = std::tmpfile();
    ASSERT_NE(file, nullptr);
    EXPECT_FALSE(shared::is_terminal(file));
    EXPECT_FALSE(shared::wants_colour(file));
    std::fclose(file);
}

TEST(Terminal, ProgressStaysOutOfALog) {
    testing::internal::CaptureStderr();
    {
        shared::Progress progress("working", 2);
        std::this_thread::sleep_for(std::chrono::milliseconds(120));
        progress.update(1);
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

}  // namespace
