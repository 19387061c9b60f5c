// What a student does to make the work their own, and what their machine may have, blocks no hand-in.
#include <gtest/gtest.h>

#include <string>

#include "tests/submission/submission.hpp"

namespace {

using handin::Submission;
using support::contains;

// Each kind of header is in this one: a byte-order mark, a blank first line, // and a blank line, a block,
// accents in UTF-8 and in Latin-1, and a # within a line and at its start.
TEST_F(Submission, NamesOnEverySourceStayOnTopAndNeitherACommentNorZipsVariablesBlockAnything) {
    const std::string mark = "\xEF\xBB\xBF";
    const std::string names =
        "\n// Autores: João #1\n// Compilar: g++ dungeon_dp.cpp\n\n/* Jos\xE9\n#2\n#if turma\n\n*/\n";
    sandbox.write("names", mark + names);
    edit("micromouse/agent/tuning.cpp", R"(s|0\.800F,|0.8F,  // 0.75F was worse|)");
    inside(R"(for file in $(find . -name '*.[ch]pp' -o -name '*.c' | grep -v '^./roguelike_step/golf'); do
                  cat ../names $file >edited && mv edited $file || exit
              done)");
    inside("export ZIP=01001-000 ZIPOPT=-m UNZIP=-l UNZIPOPT=-l; make submission");
    EXPECT_EQ(ready_files(),
              whole_cave + " golf.cpp golf.md " + whole_mouse + " roguelike_step.cpp roguelike_step.zip\n");
    for (const std::string program :
         {"micromouse", "micromouse_short", "dungeon_dp", "dungeon_dp_short", "roguelike_step"})
        EXPECT_TRUE(inside("cat dist/" + program + ".cpp").starts_with(names)) << program;
    EXPECT_TRUE(inside("cat dist/dungeon_dp.c").starts_with(mark + names));
}

TEST_F(Submission, EachProblemIsRenewedAndTestedWithTheOtherFoldersGone) {
    inside("mv micromouse dungeon_dp roguelike_step .. && cp -R relatorio/dados ..");
    for (const std::string problem : {"micromouse", "dungeon_dp", "roguelike_step"}) {
        inside("mv ../" + problem + " . && make relatorio-runs && diff -r ../dados relatorio/dados");
        EXPECT_PRED2(contains, inside("make test"), " passed, 0 failed");
        inside("mv " + problem + " ..");
    }
}

#if defined(__x86_64__) && defined(__linux__)
TEST_F(Submission, TheSummaryNamesTheShortestEntryThatThisProcessorCanRun) {
    const std::string said = submit(step);
    const std::string in_cpp = inside("wc -c <roguelike_step/golf.cpp | tr -d ' \\n'") + " bytes";
    const std::string in_machine_code = inside("wc -c <build/obj/golf.bin | tr -d ' \\n'") + " bytes";
    EXPECT_PRED2(contains, said,
                 "send dist/golf.md to the golf contest.\n    Its entry is golf.s: " + in_machine_code);
    EXPECT_PRED2(contains, said, "C++: " + in_cpp);

    // The assembler is given other bytes for rdrand.
    const auto with_rdrand_as = [&](const std::string& name, const std::string& bytes) {
        const std::string macro = sandbox.path(name + ".s").string();
        sandbox.write(name + ".s", ".macro rdrand register\n.byte " + bytes + "\n.endm\n");
        return with_compiler(name, "case $* in *golf*) set -- -Wa," + macro + " \"$@\" ;; esac");
    };
    const std::string on_amd = submit(step + with_rdrand_as("all_ones", "0x83, 0xC8, 0xFF"));  // or eax, -1
    EXPECT_EQ(ready_files(), whole_step);
    EXPECT_PRED2(contains, on_amd, "Its entry is golf.cpp: " + in_cpp);
    EXPECT_PRED2(contains, on_amd,
                 "LACKS THE SHORTEST ENTRY, golf.s, of " + in_machine_code + ", since this processor's");
    EXPECT_FALSE(contains(inside("cat dist/golf.md"), "máquina"));

    EXPECT_PRED2(contains, inside("make golf" + with_rdrand_as("illegal", "0x0F, 0x0B")),  // ud2
                 "golf.s: skipped, since this processor's instruction rdrand");
}
#endif

}  // namespace
