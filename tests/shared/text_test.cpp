#include "shared/text.hpp"

#include <gtest/gtest.h>

#include "shared/program.hpp"

namespace {

using namespace std::string_view_literals;
using Lines = std::vector<std::string_view>;

/// The text of a file, or the message that refuses it.
std::string text_of(std::string_view bytes) try {
    return shared::to_text(std::string(bytes), "file");
} catch (const shared::BadInput& fault) {
    return fault.what();
}

TEST(Text, AByteOrderMarkIsDropped) {
    EXPECT_EQ(text_of("\xEF\xBB\xBFhi"), "hi");
}

TEST(Text, OtherBytesPassUnchanged) {
    EXPECT_EQ(text_of("T\xEDtulo"), "T\xEDtulo");
    EXPECT_EQ(text_of(""), "");
}

TEST(Text, Utf16BecomesUtf8) {
    EXPECT_EQ(text_of("\xFF\xFEx\0\xED\0\x12\x22\x3D\xD8\x2D\xDC"sv), "xí−🐭");
    EXPECT_EQ(text_of("\xFE\xFF\0x\x22\x12"sv), "x−");
}

TEST(Text, HalfAUnitOfUtf16IsNotDropped) {
    EXPECT_EQ(text_of("\xFF\xFEx\0y"sv), "x\uFFFD");
}

TEST(Text, AnyOtherFileWithAZeroByteIsRefused) {
    const std::string advice = ": a zero byte, which no text has; save the file as UTF-8";
    EXPECT_EQ(text_of("x\0y\0"sv), "file:1" + advice);               // UTF-16 without a mark
    EXPECT_EQ(text_of("\xFF\xFE\0\0x\0\0\0"sv), "file:1" + advice);  // UTF-32
    EXPECT_EQ(text_of("a\nb\nc\0"sv), "file:3" + advice);
}

TEST(Text, LinesEndInLfCrlfOrCr) {
    EXPECT_EQ(shared::split_lines("a\nb\r\nc\r\rd"), (Lines{"a", "b", "c", "", "d"}));
    EXPECT_EQ(shared::split_lines("a\n"), Lines{"a"});
    EXPECT_EQ(shared::split_lines(""), Lines{});
}

TEST(Text, WhatAPasteBringsBecomesAscii) {
    EXPECT_EQ(shared::plain("\uFEFF−1 –2\u00A03\u200B“4”"), "-1 -2 3\"4\"");
}

TEST(Text, LettersAndStrayBytesAreAlreadyPlain) {
    for (const char* line : {"à洞🐭", "\xA0\xE2\x80", "T\xEDtulo"}) EXPECT_EQ(shared::plain(line), line);
}

TEST(Text, QuotedTextCannotDriveATerminal) {
    EXPECT_EQ(shared::quoted("poção…"), "'poção…'");
    EXPECT_EQ(shared::quoted("\x1B[2J\xC2\x9B\xE7"), R"('\x1B[2J\xC2\x9B\xE7')");
}

TEST(Text, LongQuotedTextIsCut) {
    EXPECT_EQ(shared::quoted(std::string(1000, 'a')), "'" + std::string(40, 'a') + "...'");
}

TEST(Text, OnlyAByteThatIsNotUtf8GetsAdvice) {
    EXPECT_EQ(shared::utf8_advice("aà洞🐭"), "");
    for (const char* bytes : {"\x96", "\xE7o", "a\xE2\x88"})
        EXPECT_EQ(shared::utf8_advice(bytes), "; save the file as UTF-8");
}

}  // namespace
