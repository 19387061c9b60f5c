// The ZIPs and the source archive in $DIST. `make test-archives` goes on to build them from scratch.
#include <gtest/gtest.h>

#include <map>
#include <string>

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
    const std::string paths = inside("grep -oE '`[a-z_]+/[a-z_/.]*`' LEIAME.md | tr -d '`' | xargs");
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

// A call such as unique_ptr's release() is code, and no word about the project.
TEST_P(Zip, SaysNothingOfAStudentATeacherOrReleases) {
    EXPECT_EQ(inside("LC_ALL=C grep -rnIiE 'student|teacher|release[sd]?([^a-z(]|$)' .; [ $? -le 1 ]"), "");
}

INSTANTIATE_TEST_SUITE_P(Of, Zip, testing::Values("micromouse", "dungeon_dp", "roguelike_step"),
                         [](const testing::TestParamInfo<std::string>& zip) { return zip.param; });

TEST_F(Archive, TheSourceArchiveMakesItselfAgainWithNoGit) {
    output("mkdir source && tar -xzf \"$DIST\"/*.tar.gz -C source");
    EXPECT_EQ(output("ls -A source | grep -c ."), "1\n");
    EXPECT_EQ(output("cd source/* && make -s dist && make -s dist && tar -tzf dist/*.tar.gz | sort"),
              output("tar -tzf \"$DIST\"/*.tar.gz | sort"));
}

TEST_F(Archive, InstalledProgramsWorkWithTheSourcesGone) {
    output("mkdir source && tar -xzf \"$DIST\"/*.tar.gz -C source");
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
