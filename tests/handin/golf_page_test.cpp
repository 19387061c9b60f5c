// The page for the golf contest, followed as its reader would follow it with no other file at hand.
#include <gtest/gtest.h>

#include <filesystem>
#include <set>
#include <sstream>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

/// The bytes of a dump in xxd's format, whose lines have an address, 40 columns of digits, and the text.
std::string bytes_of(const std::string& dump) {
    std::string bytes;
    std::istringstream lines(dump);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t colon = line.find(':');
        EXPECT_EQ(std::stoul(line.substr(0, colon), nullptr, 16), bytes.size());
        std::istringstream digits(line.substr(colon + 1, 40));
        for (char high = 0, low = 0; digits >> high >> low;)
            bytes += static_cast<char>(std::stoi(std::string{high, low}, nullptr, 16));
    }
    return bytes;
}

class GolfPage : public handin::Answers {
protected:
    /// The lines of the first fenced block of that language below a heading.
    std::string block(const std::string& heading, const std::string& language) const {
        const std::string fence = "```" + language + "\n";
        const std::size_t start = page.find(fence, page.find(heading)) + fence.size();
        return page.substr(start, page.find("```", start) - start);
    }

    void expect_entry_below(const std::string& heading, const std::string& language) const {
        const std::string file = "golf." + language;
        std::filesystem::copy("roguelike_step/" + file, sandbox.path());
        const std::string entry = sandbox.read(file);
        EXPECT_EQ(bytes_of(block(heading, "text")), entry);
        EXPECT_PRED2(support::contains, page, " " + std::to_string(entry.size()) + heading);
        // printf turns the octal escapes back into bytes.
        sandbox.write("shown", block(heading, language));
        EXPECT_EQ(output("printf \"$(sed 's/%/%%/g' shown)\""), entry);
    }

    /// Runs the commands shown below a heading, which leave ./try_golf. `make submission` checks what they
    /// print.
    void run_session_below(const std::string& heading) const {
        sandbox.write("golf.cpp", bytes_of(block(in_cpp, "text")));
        sandbox.write("golf.c", bytes_of(block(in_c, "text")));
        if (has_machine_code()) sandbox.write("golf.s", block(machine_code, "asm"));
        sandbox.write("try_golf.c", block("## O programa", "c"));
        sandbox.write("session", block(heading, "console"));
        output(with_old_compiler() + "sed -n 's/^\\$ //p' session | sh -e");
    }

    bool has_machine_code() const {
        return sandbox
                   .run(R"sh(test -f "$BUILD/obj/golf.bin" && test -z "$("$BUILD/tests/golf" --obstacle)")sh")
                   .status == 0;
    }

    static std::string first_line(const std::string& text) { return text.substr(0, text.find('\n') + 1); }

    // The ends of the entries' headings.
    static constexpr const char* machine_code = " bytes de código de máquina x86-64\n";
    static constexpr const char* in_cpp = " bytes de C++\n";
    static constexpr const char* in_c = " bytes de C89\n";
    const std::string page = output("cat \"$STAGE/golf.md\"");
};

TEST_F(GolfPage, ItHoldsEachEntrysBytesAndTheirCount) {
    expect_entry_below(in_cpp, "cpp");
    expect_entry_below(in_c, "c");
    EXPECT_EQ(output("cat \"$STAGE/golf.cpp\""), sandbox.read("golf.cpp"));
}

TEST_F(GolfPage, ItsListingAssemblesToItsDumpWhoseSizeIsInTheTitle) {
    if (!has_machine_code()) GTEST_SKIP() << "golf.s needs x86-64 Linux with rdrand";
    const std::string code = bytes_of(block(machine_code, "text"));
    sandbox.write("golf.s", block(machine_code, "asm"));
    EXPECT_EQ(output("$CXX -c golf.s && ${OBJCOPY:-objcopy} -O binary -j .text golf.o code && cat code"),
              code);
    EXPECT_TRUE(first_line(page).ends_with(" " + std::to_string(code.size()) + machine_code));
}

TEST_F(GolfPage, WithoutTheMachineCodeItOpensWithTheCppEntry) {
    sandbox.write("root", std::filesystem::current_path().string());
    const std::string shorter = output("cd \"$(cat root)\" && sh tools/handin/golf_page.sh");
    EXPECT_TRUE(first_line(shorter).ends_with(in_cpp));
    EXPECT_PRED2(support::contains, shorter, in_c);
    EXPECT_FALSE(support::contains(shorter, "máquina"));
}

TEST_F(GolfPage, ItsProgramTakesTheStatementsStepsWithEachEntry) {
    for (const std::string heading : {machine_code, in_cpp, in_c}) {
        if (heading == machine_code && !has_machine_code()) continue;
        run_session_below(heading);
        EXPECT_EQ(output("./try_golf 3 '~vvvw~~v~'"), "~vw\nvv~\n~v~\n");
        EXPECT_EQ(output("./try_golf 9 '~vvvw~~v~'"), "~vv\nvv~\n~w~\n");
        EXPECT_EQ(output("./try_golf 5 vvvvwvvvv"), "vvv\nvwv\nvvv\n");
        EXPECT_EQ(output("./try_golf 8 '~~~~w~~~~'"), "~~~\n~w~\n~~~\n");
        const std::set<std::string> tie{"~~w\n~v~\nvv~\n", "~~v\n~v~\nwv~\n"};
        EXPECT_TRUE(tie.contains(output("./try_golf 1 '~~v~w~vv~'")));
    }
}

TEST_F(GolfPage, ItsProgramRefusesABadCase) {
    run_session_below(in_cpp);
    for (const std::string bad :
         {"", "0 vvvvwvvvv", "12 vvvvwvvvv", "5 ....@....", "5 vvvvwvvvvv", "5 wvvvvvvvv"})
        EXPECT_EQ(sandbox.run("./try_golf " + bad).status, 2) << bad;
}

}  // namespace
