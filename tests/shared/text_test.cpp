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

TEST(Text, QuotedTextShowsWhatIsInvisible) {
    EXPECT_EQ(shared::quoted("1\u200B 2\u00A0\uFEFF"), "'1<U+200B> 2<U+00A0><U+FEFF>'");
}

TEST(Text, EveryCharacterIsReadAsItWasWritten) {
    for (char32_t code = 0; code <= 0x10FFFF; code += code < 0x1000 ? 1 : 61) {
        std::string text;
        shared::append_character(text, code);
        const bool is_surrogate = code >= 0xD800 && code < 0xE000;
        ASSERT_EQ(shared::characters(text), std::u32string(1, is_surrogate ? U'\uFFFD' : code));
        ASSERT_EQ(shared::utf8_advice(text), "");
    }
}

TEST(Text, AByteThatIsNotUtf8IsLatin1AndGetsAdvice) {
    EXPECT_EQ(shared::characters("à\xA0\xE7o"), U"à\u00A0ço");
    // Stray, cut short (twice), overlong, a surrogate, and beyond Unicode.
    for (const auto bytes : {"\x96"sv, "\xE2\x88"sv, "\xF0\x9F\x90"sv, "\xE0\x80\xAF"sv, "\xED\xA0\x80"sv,
                             "\xF4\x90\x80\x80"sv}) {
        EXPECT_EQ(shared::characters(bytes).size(), bytes.size());
        EXPECT_EQ(shared::utf8_advice(bytes), "; save the file as UTF-8");
    }
}

TEST(Text, BlocksCutAfterTheirOverhangDecodeAsTheWhole) {
    constexpr auto bytes = "x\0\x3D\xD8\x2D\xDC\x2D\xDC\x3D\xD8\x3D\xD8\x2D\xDC"sv;
    for (std::size_t end = 0; end <= bytes.size(); end += 2) {
        const std::size_t cut = end + shared::overhang(bytes.substr(end), {2});
        std::string text;
        shared::append_utf8(text, bytes.substr(0, cut), {2});
        shared::append_utf8(text, bytes.substr(cut), {2});
        EXPECT_EQ(text, "x🐭\uFFFD\uFFFD🐭");
    }
}

TEST(Decoder, SpellsTextPlainly) {
    shared::Decoder decoder(shared::Encoding{});
    EXPECT_EQ(decoder.finish("−1 –2\u00A03\xA0\u200Bà\xE7\u00AD"), "-1 -2\v3\và\xE7\u00AD");
    for (std::size_t place = 0; place < 300; ++place) {
        EXPECT_EQ(decoder.finish(std::string(place, ' ') + "−" + std::string(300 - place, ' ')).find('-'),
                  place);
    }
}

TEST(Decoder, GivesTheSameTextWhereverTheBytesAreCut) {
    for (const auto bytes : {"x\n−🐭\u200Bí\n"sv, "x\0\n\0\x12\x22\x3D\xD8\x2D\xDC\x0B\x20\xED\0\n\0"sv}) {
        for (std::size_t size = 1; size <= 5; ++size) {
            shared::Decoder decoder;
            std::string text(decoder.feed(bytes.substr(0, 3)));
            for (std::size_t at = 3; at < bytes.size(); at += size)
                text += decoder.feed(bytes.substr(at, size));
            EXPECT_EQ(text, "x\n-🐭í\n") << size;
            EXPECT_EQ(decoder.finish(), "");
        }
    }
}

TEST(Decoder, KeepsACharacterThatTheEndCutsShort) {
    shared::Decoder decoder;
    EXPECT_EQ(decoder.feed("a\nb\xE2\x88"), "a\nb");
    EXPECT_EQ(decoder.finish(), "\xE2\x88");
}

TEST(Text, LongQuotedTextIsCut) {
    EXPECT_EQ(shared::quoted(std::string(1000, 'a')), "'" + std::string(40, 'a') + "...'");
}

}  // namespace
