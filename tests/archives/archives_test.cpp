// The archives in $DIST, built from scratch as their readers would, in a folder with a space in its name.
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
    output("unzip -q \"$DIST/relatorio.zip\" -d 'a zip'");
    for (const std::string name : {"relatorio", "micromouse", "dungeon_dp", "roguelike_step"})
        output("cd 'a zip' && typst compile --ignore-system-fonts " + name + ".typ");
}

TEST_F(Unpacked, TheSourceArchiveBuildsAndInstalls) {
    output("mkdir 'a tree' && tar -xzf \"$DIST\"/*.tar.gz -C 'a tree'");
    output("(cd 'a tree'/* && make install DESTDIR=../.. PREFIX=) && rm -r 'a tree'");
    EXPECT_EQ(games("bin/micromouse"), games("micromouse"));
    EXPECT_EQ(caves("bin/dungeon_dp"), caves("dungeon_dp"));
}

TEST_F(Unpacked, FillingInTheCoversTurnsTheDraftsIntoHandIns) {
    output("tar -xzf \"$DIST\"/*.tar.gz && mv grid-problems-* tree");
    const auto submit = [&](const std::string& author) {
        sandbox.write("tree/relatorio/identificacao.typ",
                      "#let (instituicao, curso, cidade, ano) = (\"U\", \"C\", \"X\", 2026)\n"
                      "#let (disciplina, docente) = (\"D\", \"P\")\n"
                      "#let autores = ((nome: \"" +
                          author + "\", matricula: 4712),)\n");
        return output("cd tree && make submission 2>&1");
    };
    EXPECT_PRED2(support::contains, submit("[Nome completo]"), "Next: fill in");
    output("ls tree/dist/RASCUNHO-dungeon_dp.pdf && test ! -e tree/dist/dungeon_dp.zip");

    EXPECT_FALSE(support::contains(submit("Preenchido"), "Next"));
    EXPECT_FALSE(support::contains(output("ls tree/dist"), "RASCUNHO"));
    EXPECT_PRED2(support::contains, output("pdftotext -l 1 tree/dist/dungeon_dp.pdf -"), "Preenchido");
    for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step"}) {
        const std::string cover =
            output("unzip -p tree/dist/" + name + ".zip relatorio.pdf | pdftotext -l 2 - -");
        EXPECT_PRED2(support::contains, cover, "Preenchido");
        EXPECT_PRED2(support::contains, cover, "4712");
    }
}

}  // namespace
