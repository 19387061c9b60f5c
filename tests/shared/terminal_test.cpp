#include "shared/terminal.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "shared/files.hpp"

namespace {

TEST(Terminal, AFileGetsNoColour) {
    const shared::File file(std::tmpfile());
    ASSERT_TRUE(file);
    EXPECT_FALSE(shared::is_terminal(file.get()));
    EXPECT_FALSE(shared::wants_colour(file.get()));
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
