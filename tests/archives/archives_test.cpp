// The archives in $STAGE, built from scratch as their readers would, in a folder with a space in its name.
#include <gtest/gtest.h>

#include <filesystem>
#include <iostream>
#include <sstream>
#include <string>

#include "tests/handin/answers.hpp"

namespace {

class Unpacked : public handin::Answers {
protected:
    /// Builds a problem's ZIP and keeps its program as ./X. Then runs each command of its LEIAME and report.
    /// Python unpacks it, since it drops the files' run bits, as some readers' unpackers do.
    void follow(const std::string& name) const {
        output("python3 -m zipfile -e " + handin::zip_of(name) + " 'a zip'");
        output("cd 'a zip' && make && cp build/" + name + " ../X");
        const std::string root = std::filesystem::current_path().string();
        const std::string commands =
            output("zip=\"$PWD/a zip\" && cd '" + root +
                   "' && sh tests/archives/commands.sh \"$zip/LEIAME.md\" relatorio/" + name + ".typ");
        EXPECT_PRED2(support::contains, commands, "make test\n");
        std::istringstream lines(commands);
        for (std::string command; std::getline(lines, command);) {
            std::cout << "$ " << command << '\n' << std::flush;
            // The checkout's programs, which the sandbox puts first on PATH, are not the reader's.
            std::string setting = "PATH=${PATH#*:} && cd 'a zip' || exit\n";
            if (!support::contains(command, "make")) setting += with_old_compiler();
            const std::string said = output(setting + command);
            if (command.ends_with("; echo $?")) {
                EXPECT_TRUE(("\n" + said).ends_with("\n1\n") || ("\n" + said).ends_with("\n2\n")) << said;
            }
        }
    }
};

TEST_F(Unpacked, TheMouse) {
    follow("micromouse");
    EXPECT_EQ(games("./X"), games("micromouse"));
}

TEST_F(Unpacked, TheCave) {
    follow("dungeon_dp");
    EXPECT_EQ(caves("./X"), caves("dungeon_dp"));
}

TEST_F(Unpacked, TheStep) {
    follow("roguelike_step");
    EXPECT_EQ(steps("./X"), steps("roguelike_step"));
    output("cd 'a zip' && make clean && make golf && test ! -e build/googletest");
}

TEST_F(Unpacked, TheReportsAreTypesetFromTheirZipAlone) {
    output("unzip -q \"$STAGE/relatorio.zip\" -d 'a zip'");
    for (const std::string name : {"relatorio", "micromouse", "dungeon_dp", "roguelike_step"})
        output("cd 'a zip' && typst compile --ignore-system-fonts " + name + ".typ");
}

TEST_F(Unpacked, TheSourceArchiveBuildsAndInstalls) {
    output("mkdir 'a tree' && tar -xzf \"$STAGE\"/*.tar.gz -C 'a tree'");
    output("(cd 'a tree'/* && make install DESTDIR=../.. PREFIX=) && rm -r 'a tree'");
    EXPECT_EQ(games("bin/micromouse"), games("micromouse"));
    EXPECT_EQ(caves("bin/dungeon_dp"), caves("dungeon_dp"));
}

}  // namespace
