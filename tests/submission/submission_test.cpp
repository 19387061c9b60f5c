// A file has the name to be sent only if today's sources have passed their problem's suites, and the file its
// own trial. A failure ends by naming the file to look at.
#include <gtest/gtest.h>

#include <string>

#include "tests/submission/submission.hpp"

namespace {

using handin::Submission;
using support::contains;

TEST_F(Submission, AWrongGolfEntryIsADraftAndHoldsBackNoOtherProblem) {
    edit("roguelike_step/golf.cpp", R"(s/"\(.\)\(.\)\(.\)/"\1\3\2/)");  // swaps two bytes of its string
    sandbox.write("it's a tree/dungeon_dp/answer 2.cpp", "a copy that would not compile");
    const std::string said = submit_in_vain("submission");
    EXPECT_EQ(ready_files(),
              "dungeon_dp.c dungeon_dp.cpp dungeon_dp.pdf dungeon_dp.zip dungeon_dp_short.cpp "
              "micromouse.cpp micromouse.zip micromouse_short.cpp\n");
    EXPECT_PRED2(contains, said.substr(said.find("The mouse: send")),
                 "Left out of dungeon_dp.zip: dungeon_dp/answer 2.cpp, since its name");
    EXPECT_PRED2(contains, said, "send dist/dungeon_dp.pdf and dist/dungeon_dp.zip");
    EXPECT_PRED2(contains, said, "The step: NOT READY");
    EXPECT_PRED2(contains, last_words(said), "roguelike_step/golf.cpp: WRONG for ");
    EXPECT_PRED2(contains, cover_in("micromouse.zip"), "4712");
    EXPECT_PRED2(contains, inside("pdftotext -l 1 relatorio/relatorio.pdf -"), "4712");
    inside("unzip -p dist/dungeon_dp.zip relatorio.pdf | cmp - dist/dungeon_dp.pdf");

#ifdef __x86_64__  // the judge's processor; with its line, another may round otherwise
    for (const std::string mouse : {"micromouse", "micromouse_short"}) {
        inside("cp build/submission/" + mouse + ".cpp/X ..");
        EXPECT_EQ(games("./X"), games(mouse));
    }
#endif
}

TEST_F(Submission, WithoutGoogleTestACaveThatIsWrongOnlyAtALargeSizeIsADraft) {
    edit("dungeon_dp/main.cpp", "s/solve_large(file, rule, hp)/solve_large(file, rule, hp + 1)/");
    EXPECT_PRED2(contains, submit_in_vain("submission-dungeon_dp" + without_googletest()),
                 "dungeon_dp_short and dungeon_dp must agree");
    EXPECT_EQ(ready_files(), "\n");
}

TEST_F(Submission, WithoutGoogleTestAMouseThatLosesAGameIsADraftAndSoIsItsZip) {
    edit("micromouse/short/main.cpp", "s/return 0;/return 3;/");
    const std::string said = submit_in_vain("submission-micromouse" + without_googletest());
    EXPECT_EQ(ready_files(), "micromouse.cpp\n");
    EXPECT_PRED2(contains, said, "exit_status");
    EXPECT_PRED2(contains, last_words(said), "changed in micromouse/short/");
    EXPECT_PRED2(contains, said, "The suite agent was NOT RUN");
}

TEST_F(Submission, SlipsThatOnlyASuiteSeesAreFoundDespiteAnOldDateAndAFilter) {
    inside("make golf test-roguelike_step && touch build/mine.html build/googletest/kept");
    edit("roguelike_step/golf.cpp", "s/-rand()/+rand()/");
    edit("roguelike_step/step.cpp", "s/detour <= ring/detour < ring/");
    inside("touch -t 202001010000 roguelike_step/golf.cpp roguelike_step/step.cpp");
    const std::string said =
        inside("export GTEST_FILTER='Other.*' GTEST_LIST_TESTS=1 EMULATOR=true; ! make " + step);
    EXPECT_EQ(ready_files(), "\n");
    EXPECT_PRED2(contains, said, "roguelike_step/golf.cpp: WRONG for ");
    EXPECT_PRED2(contains, last_line(said), "`make test-roguelike_step`");
    EXPECT_PRED2(contains, last_line(said), "tests/roguelike_step/step_test.cpp");
    inside("ls build/mine.html build/googletest/kept");
}

TEST_F(Submission, ASuiteThatRunsNoTestFails) {
    inside("for file in tests/roguelike_step/*_test.cpp; do : >$file; done");
    const std::string advice = last_words(submit_in_vain(step));
    EXPECT_EQ(ready_files(), "\n");
    EXPECT_PRED2(contains, advice, "ran no test");
    EXPECT_PRED2(contains, advice, "tests/roguelike_step/step_test.cpp");
}

TEST_F(Submission, AGolfEntryThatLoopsIsStoppedAndIsADraft) {
    edit("roguelike_step/golf.cpp", "s/)t--;/)t+=0;/");
    const std::string said = submit_in_vain(step);
    EXPECT_PRED2(contains, said, "FAILED: the suite golf");
    EXPECT_PRED2(contains, said, "\nroguelike_step/golf.cpp: crashes, or never ends");
    EXPECT_EQ(ready_files(), "\n");
}

TEST_F(Submission, CodeThatDoesNotCompileIsNamedByItsSource) {
    inside("cp -R roguelike_step ../good && echo 'int slip = ;' >>roguelike_step/notation.cpp");
    EXPECT_PRED2(contains, last_words(submit_in_vain(step)), "notation.cpp");
    EXPECT_EQ(ready_files(), "\n");

    inside(
        "cp ../good/notation.cpp roguelike_step && for name in notation step; do "
        "echo '[[maybe_unused]] static int twice;' >>roguelike_step/$name.cpp; done");
    EXPECT_PRED2(contains, last_words(submit_in_vain(step)), "error comes from roguelike_step/notation.cpp");
    EXPECT_EQ(ready_files(), "golf.cpp golf.md\n");
}

TEST_F(Submission, AStepOfTheScriptsThatFailsApprovesNothing) {
    inside("mv relatorio/dados/passo-casos.csv .");
    EXPECT_PRED2(contains, submit_in_vain(step),
                 "FAILED: roguelike_step.cpp\nrelatorio/dados/passo-casos.csv holds no case");
    EXPECT_EQ(ready_files(), "golf.cpp golf.md\n");
    inside("mv passo-casos.csv relatorio/dados");

    sandbox.write("bin/cp",
                  "#!/bin/sh\ncase $2 in dist/RASCUNHO-*) exit 1 ;; esac\nPATH=${PATH#*:} exec cp \"$@\"\n");
    inside("chmod +x ../bin/cp && PATH=$PWD/../bin:$PATH && ! make " + step);
    EXPECT_EQ(ready_files(), "\n");
}

TEST_F(Submission, OneProblemIsBuiltTypesetAndSpokenOfAlone) {
    const std::string others =
        "cksum relatorio/micromouse.pdf relatorio/dungeon_dp.pdf relatorio/relatorio.pdf";
    const std::string before = inside(others);
    const std::string said = submit(step);
    EXPECT_EQ(ready_files(), whole_step);
    EXPECT_EQ(inside(others), before);
    EXPECT_EQ(inside("find build -name '*mouse*' -o -name '*dungeon*'"), "");
    EXPECT_FALSE(contains(said, "mouse") || contains(said, "cave")) << said;

    // No ZIP holds this folder, so the step builds in the repository alone.
    sandbox.write("it's a tree/mine/empty.hpp", "");
    sandbox.write("it's a tree/roguelike_step/mine.cpp", "#include \"mine/empty.hpp\"\n");
    inside("touch first_run");
    const std::string again = submit_in_vain(step);
    EXPECT_PRED2(contains, again, "FAILED: roguelike_step.zip");
    EXPECT_PRED2(contains, last_words(again), "roguelike_step/mine.cpp:1:");
    EXPECT_EQ(inside("find build/obj build/tests build/tools -type f ! -newer first_run"), "");
    EXPECT_EQ(ready_files(), step_without_report);
}

}  // namespace
