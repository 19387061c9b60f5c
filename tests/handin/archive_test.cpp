// The ZIPs and the source archive in $STAGE. `make test-archives` goes on to build them from scratch.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Archive : public handin::Answers {};

class Zip : public handin::Answers, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        if (sandbox.run("command -v zip && command -v unzip").status != 0)
            GTEST_SKIP() << "needs zip and unzip";
        output("unzip -q " + handin::zip_of(name) + " -d 'a zip'");
    }

    std::string inside(const std::string& command) const { return output("cd 'a zip' && " + command); }

    const std::string name = GetParam();
};

TEST_P(Zip, HoldsOneProblemWithAllThatItsTargetsNeed) {
    EXPECT_EQ(inside("ls | grep -xE 'micromouse|dungeon_dp|roguelike_step'"), name + "\n");
    EXPECT_PRED2(contains, inside("make -n run test"), "-o build/" + name);

    const std::string help = inside("make help");
    EXPECT_EQ(contains(help, "make golf"), name == "roguelike_step");
    EXPECT_EQ(contains(help, "make soak"), name == "micromouse");
    EXPECT_FALSE(contains(help, "make submission"));
    inside("make -n $(make help | cut -d' ' -f2)");
}

TEST_P(Zip, HasEveryTargetThatItsFilesName) {
    const std::string targets =
        inside("grep -rhoIE '`make [a-z-]+`' . | tr -d '`' | cut -d' ' -f2 | sort -u | xargs");
    EXPECT_PRED2(contains, targets, "help");
    inside("make -n " + targets);
}

TEST_P(Zip, HasEveryPathThatItsLeiameNames) {
    const std::string paths =
        inside("grep -oE '`[a-z_]+/[a-z_/.]*`' LEIAME.md | tr -d '`' | grep -v ^build/ | xargs");
    EXPECT_PRED2(contains, paths, name + "/");
    inside("ls -d " + paths);
}

TEST_P(Zip, HasItsReportAndSingleFilesOnTop) {
    const std::map<std::string, std::string> on_top{{"micromouse", "micromouse.cpp micromouse_short.cpp"},
                                                    {"dungeon_dp", "dungeon_dp.c dungeon_dp_short.cpp"},
                                                    {"roguelike_step", "golf.cpp golf.md"}};
    EXPECT_EQ(inside("LC_ALL=C ls *.* | xargs"), "LEIAME.md " + on_top.at(name) + " relatorio.pdf\n");
}

TEST_P(Zip, HoldsNoManualAndNothingOfMojsSetUp) {
    EXPECT_EQ(
        inside("find . -name '*.md' ! -name LEIAME.md ! -name golf.md -o -name docs -o -name 'arbitro*'"),
        "");
    EXPECT_EQ(inside("LC_ALL=C grep -rnIE 'docs/|arbitro|compare[.]sh' .; [ $? -le 1 ]"), "");
}

TEST_P(Zip, NeitherHoldsNorNeedsTheManualsExamples) {
    EXPECT_EQ(inside("find . -name starter.c -o -name spreadsheet.csv"), "");
    EXPECT_EQ(inside("grep -rlIE 'starter|spreadsheet[.]csv' .; [ $? -le 1 ]"), "");
}

INSTANTIATE_TEST_SUITE_P(Of, Zip, testing::Values("micromouse", "dungeon_dp", "roguelike_step"),
                         [](const testing::TestParamInfo<std::string>& zip) { return zip.param; });

TEST_F(Archive, TheSourceArchiveMakesItselfAgainWithNoGit) {
    output("mkdir source && tar -xzf \"$STAGE\"/*.tar.gz -C source");
    EXPECT_EQ(output("ls -A source | grep -c ."), "1\n");
    EXPECT_EQ(output("cd source/* && make -s dist && make -s dist && tar -tzf dist/*.tar.gz | sort"),
              output("tar -tzf \"$STAGE\"/*.tar.gz | sort"));
}

// With this setting, which is its default, Git for Windows gives CRLF to every file that it takes for text.
TEST_F(Archive, ACloneOnWindowsHasTheSameBytes) {
    if (sandbox.run("command -v git").status != 0) GTEST_SKIP() << "needs git";
    output(R"(tar -xzf "$STAGE"/*.tar.gz && mv grid-problems-* source)");
    output(
        "unset GIT_DIR GIT_INDEX_FILE; cd source && git init -q && git -c core.autocrlf=false add . && "
        "git -c core.autocrlf=false checkout-index -a --prefix=../linux/ && "
        "git -c core.autocrlf=true checkout-index -a --prefix=../windows/");
    EXPECT_EQ(output("diff -rq linux windows"), "");
}

class Packing : public handin::Answers, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        if (sandbox.run("command -v unzip && command -v " + GetParam()).status != 0)
            GTEST_SKIP() << "needs unzip and " << GetParam();
        std::filesystem::copy("tools/handin/pack.sh", sandbox.path());
        sandbox.write("folder/a_B-1.cpp", "");
    }

    /// For Python's turn, the script looks for zip by a name that no program has.
    std::string pack() const {
        if (GetParam() != "zip") output("sed 's/-v zip/-v no-zip/' pack.sh >other && mv other pack.sh");
        return output("TZ=EAST-14 sh pack.sh a.zip folder");
    }
};

TEST_P(Packing, LeavesOutOddNamesAndHiddenFilesAndSaysSo) {
    const std::vector<std::string> odd{
        "a.cpp:Zone.Identifier", "answer 2.cpp", "cópia.cpp", "a.cpp~", ".a.cpp.swp", "resultado.txt"};
    for (const std::string& name : odd) sandbox.write("folder/" + name, "");
    sandbox.write("folder/large copy/a.cpp", "");
    const std::string said = pack();
    EXPECT_EQ(output("unzip -Z1 a.zip | grep -v '/$'"), "folder/a_B-1.cpp\n");
    for (const std::string& name : odd) EXPECT_PRED2(contains, said, "left out folder/" + name + ", since ");
    EXPECT_PRED2(contains, said, "left out folder/large copy, since its name");
}

TEST_P(Packing, DatesNoFileInTheFutureOfAReaderFurtherWest) {
    pack();
    EXPECT_EQ(output("TZ=WEST+11 unzip -q a.zip -d unpacked && touch now && find unpacked/folder -newer now"),
              "");
}

INSTANTIATE_TEST_SUITE_P(With, Packing, testing::Values("zip", "python3"),
                         [](const testing::TestParamInfo<std::string>& tool) { return tool.param; });

TEST_F(Archive, InstalledProgramsWorkWithTheSourcesGone) {
    output("mkdir source && tar -xzf \"$STAGE\"/*.tar.gz -C source");
    output(
        "cd source/* && ln -s \"$BUILD\" build && make -o all install DESTDIR='../../a stage' "
        "PREFIX=/opt/grid");
    output("rm -r source && mv 'a stage/opt/grid/bin' bin");
    EXPECT_EQ(output("LC_ALL=C ls bin"),
              "dungeon_dp\ndungeon_dp_c\ndungeon_dp_generate\ndungeon_dp_short\nmicromouse\nmicromouse_"
              "short\nreferee\nroguelike_step\n");
    EXPECT_EQ(caves("bin/dungeon_dp"), caves("dungeon_dp"));
    EXPECT_EQ(steps("bin/roguelike_step"), steps("roguelike_step"));
    output("PATH=/usr/bin:/bin bin/referee play --replay game.html mazes/small.txt");
    EXPECT_PRED2(contains, sandbox.read("game.html"), "</script>");
}

}  // namespace
