// Splitting a command line.
#include "shared/arguments.hpp"

#include <gtest/gtest.h>

#include <array>

namespace shared {
namespace {

using Words = std::vector<std::string>;

Arguments parse(const Words& words, UnknownOption unknown = UnknownOption::is_fault) {
    return {words, {"--all"}, {"--size", "-o"}, unknown};
}

template <typename Action>
std::string fault_of(Action action) {
    try {
        action();
    } catch (const BadInput& fault) {
        return fault.what();
    }
    return "no fault";
}

TEST(Arguments, OptionsMayStandAnywhere) {
    const Arguments arguments = parse({"a", "--size", "3", "--all", "b", "-o=x=y"});
    EXPECT_EQ(arguments.operands(), (Words{"a", "b"}));
    EXPECT_TRUE(arguments.has("--all"));
    EXPECT_FALSE(arguments.has("--help"));
    EXPECT_EQ(arguments.value("--size"), "3");
    EXPECT_EQ(arguments.value("-o"), "x=y");
}

TEST(Arguments, ARepeatedOptionKeepsEveryValueAndTheLastCounts) {
    const Arguments arguments = parse({"--size=1", "--size", "-2"});
    EXPECT_EQ(arguments.values("--size"), (Words{"1", "-2"}));
    EXPECT_EQ(arguments.value("--size"), "-2");
}

TEST(Arguments, ALoneDashAndAllAfterTwoAreOperands) {
    EXPECT_EQ(parse({"-", "", "--", "--all", "--"}).operands(), (Words{"-", "", "--all", "--"}));
}

TEST(Arguments, HelpIsAlwaysKnown) {
    EXPECT_TRUE(parse({"-h"}).has("--help"));
    EXPECT_TRUE(parse({"--help"}).has("--help"));
}

TEST(Arguments, AnUnknownOptionIsAFaultOrAnOperand) {
    EXPECT_EQ(fault_of([] { parse({"--big=1"}); }), "unknown option '--big'; see --help");
    EXPECT_EQ(parse({"--big=1", "--all"}, UnknownOption::is_operand).operands(), Words{"--big=1"});
}

TEST(Arguments, AMissingOrNeedlessValueIsAFault) {
    EXPECT_EQ(fault_of([] { parse({"--size"}); }), "--size needs a value");
    EXPECT_EQ(fault_of([] { parse({"--all=yes"}); }), "--all takes no value");
}

TEST(Arguments, AnOptionIsNotTakenForAValue) {
    for (const char* next : {"--all", "--misspelt", "-o", "-h"}) {
        EXPECT_EQ(fault_of([&] { parse({"--size", next, "1"}); }), "--size needs a value");
    }
    EXPECT_EQ(parse({"-o=--all"}).value("-o"), "--all");
    EXPECT_EQ(parse({"-o", "-"}).value("-o"), "-");
}

TEST(Arguments, AnIntegerIsWholeAndInRange) {
    EXPECT_EQ(parse({}).integer("--size", -5, 5), std::nullopt);
    EXPECT_EQ(parse({"--size=-5"}).integer("--size", -5, 5), -5);
    EXPECT_EQ(parse({"--size=5"}).integer("--size", -5, 5), 5);
    for (const std::string text : {"", "6", "-6", "1.5", "2x", "99999999999999999999"}) {
        EXPECT_EQ(fault_of([&] {
                      parse({"--size", text}).integer("--size", -5, 5);
                  }),
                  "--size takes a whole number from -5 to 5, not '" + text + "'");
    }
}

TEST(Arguments, AChoiceIsItsPlaceInTheList) {
    static constexpr std::array<std::string_view, 2> sizes{"small", "large"};
    EXPECT_EQ(parse({}).choice("--size", sizes), 0U);
    EXPECT_EQ(parse({"--size=large"}).choice("--size", sizes), 1U);
    EXPECT_EQ(fault_of([] { parse({"--size=huge"}).choice("--size", sizes); }),
              "--size takes one of small, large, not 'huge'");
}

}  // namespace
}  // namespace shared
