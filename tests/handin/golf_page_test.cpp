// The page for the golf contest, followed as its reader would follow it.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

class GolfPage : public handin::Answers {
protected:
    /// The lines of the first fenced block of that language below a heading.
    std::string block(const std::string& heading, const std::string& language) const {
        const std::string fence = "```" + language + "\n";
        const std::size_t start = page.find(fence, page.find(heading)) + fence.size();
        return page.substr(start, page.find("```", start) - start);
    }

    const std::string page = output("cat \"$DIST/golf.md\"");
};

TEST_F(GolfPage, ItsEntryIsTheFileWithItsByteCount) {
    const std::filesystem::path file = "roguelike_step/golf_short.cpp";
    std::filesystem::copy(file, sandbox.path());
    sandbox.write("shown", block("# O passo", "cpp"));
    // printf turns the octal escapes back into bytes.
    EXPECT_EQ(output("printf \"$(sed 's/%/%%/g' shown)\""), sandbox.read("golf_short.cpp"));
    EXPECT_PRED2(support::contains, page,
                 "C++, " + std::to_string(std::filesystem::file_size(file)) + " bytes\n");
}

TEST_F(GolfPage, ItsProgramBuildsByItsOwnLineAndTakesTheStatementsSteps) {
    sandbox.write("try_short.cpp", block("## Para experimentar", "cpp"));
    sandbox.write("session", block("## Para experimentar", "console"));
    EXPECT_EQ(output(with_old_compiler() + "sed -n 's/^\\$ //p' session | sh -e 2>&1"),
              output("grep -v '^\\$ ' session"));

    EXPECT_EQ(output("./try_short 3 '~vvvw~~v~'"), "~vw\nvv~\n~v~\n");
    EXPECT_EQ(output("./try_short 9 '~vvvw~~v~'"), "~vv\nvv~\n~w~\n");
    EXPECT_EQ(output("./try_short 5 vvvvwvvvv"), "vvv\nvwv\nvvv\n");
    EXPECT_EQ(output("./try_short 8 '~~~~w~~~~'"), "~~~\n~w~\n~~~\n");
    const std::set<std::string> tie{"~~w\n~v~\nvv~\n", "~~v\n~v~\nwv~\n"};
    EXPECT_TRUE(tie.contains(output("./try_short 1 '~~v~w~vv~'")));

    for (const std::string bad : {"", "0 vvvvwvvvv", "5 ....@....", "5 vvvvwvvvvv", "5 wvvvvvvvv"})
        EXPECT_EQ(sandbox.run("./try_short " + bad).status, 2) << bad;
}

}  // namespace
