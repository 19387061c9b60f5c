#include "shared/text.hpp"

#include <gtest/gtest.h>

namespace {

using namespace std::string_view_literals;
using Lines = std::vector<std::string_view>;

TEST(Text, AByteOrderMarkIsDropped) {
    EXPECT_EQ(shared::to_utf8("\xEF\xBB\xBFhi"), "hi");
}

TEST(Text, OneByteEncodingsAreLeftAlone) {
    EXPECT_EQ(shared::to_utf8("T\xEDtulo"), "T\xEDtulo");
    EXPECT_EQ(shared::to_utf8(""), "");
}

TEST(Text, WideEncodingsBecomeUtf8) {
    EXPECT_EQ(shared::to_utf8("\xFF\xFEx\0\xED\0\x12\x22\x3D\xD8\x2D\xDC"sv), "xí−🐭");
    EXPECT_EQ(shared::to_utf8("\xFE\xFF\0x\x22\x12"sv), "x−");
    EXPECT_EQ(shared::to_utf8("\xFF\xFE\0\0x\0\0\0\x2D\xF4\x01\0"sv), "x🐭");
    EXPECT_EQ(shared::to_utf8("\0\0\xFE\xFF\0\0\0x"sv), "x");
}

TEST(Text, WideEncodingsNeedNoMark) {
    EXPECT_EQ(shared::to_utf8("x\0y\0"sv), "xy");
    EXPECT_EQ(shared::to_utf8("\0x\0y"sv), "xy");
    EXPECT_EQ(shared::to_utf8("x\0\0\0y\0\0\0"sv), "xy");
}

TEST(Text, ABrokenCharacterIsReplaced) {
    EXPECT_EQ(shared::to_utf8("\xFF\xFE\x3D\xD8x\0y"sv), "\uFFFDx\uFFFD");
}

TEST(Text, LinesEndInLfCrlfOrCr) {
    EXPECT_EQ(shared::split_lines("a\nb\r\nc\r\rd"), (Lines{"a", "b", "c", "", "d"}));
    EXPECT_EQ(shared::split_lines("a\n"), Lines{"a"});
    EXPECT_EQ(shared::split_lines(""), Lines{});
}

TEST(Text, QuotedTextCannotDriveATerminal) {
    EXPECT_EQ(shared::quoted("poção"), "'poção'");
    EXPECT_EQ(shared::quoted("\x1B[2J\xC2\x9B\xE7"), R"('\x1B[2J\xC2\x9B\xE7')");
}

TEST(Text, LongQuotedTextIsCut) {
    EXPECT_EQ(shared::quoted(std::string(1000, 'a')), "'" + std::string(40, 'a') + "...'");
}

}  // namespace
