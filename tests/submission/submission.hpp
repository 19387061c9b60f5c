// A copy of the sources with a filled cover, in which `make submission` runs with the real Typst and
// compiler.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace handin {

class Submission : public Answers {
protected:
    Submission() {
        output(R"(tar -xzf "$STAGE"/*.tar.gz && mv grid-problems-* "it's a tree")");
        identify("4712");
    }

    std::string inside(const std::string& command) const {
        return output("cd \"it's a tree\" && " + command);
    }

    void identify(const std::string& enrolment) const {
        sandbox.write("it's a tree/relatorio/identificacao.typ",
                      "#let (instituicao, curso, cidade, ano) = (\"U\", \"C\", \"X\", 2026)\n"
                      "#let (disciplina, docente) = (\"D\", \"P\")\n"
                      "#let autores = ((nome: \"Nome\", matricula: " +
                          enrolment + "),)\n");
    }

    /// Runs a sed script on a file, which must change.
    void edit(const std::string& file, const std::string& script) const {
        inside("LC_ALL=C sed '" + script + "' " + file + " >edited && ! cmp -s edited " + file +
               " && mv edited " + file);
    }

    /// What make prints, when its status must be 0 and when it must not.
    std::string submit(const std::string& words) const { return inside("make " + words); }
    std::string submit_in_vain(const std::string& words) const { return inside("! make " + words); }

    std::string ready_files() const {
        return inside("LC_ALL=C ls dist | grep -v -e '^RASCUNHO-' -e '^relatorio.zip$' | xargs");
    }
    std::string cover_in(const std::string& zip) const {
        return inside("unzip -p dist/" + zip + " relatorio.pdf | pdftotext -l 1 - -");
    }

    /// make's words for a compiler that runs a line of shell, and then the usual one.
    std::string with_compiler(const std::string& name, const std::string& line) const {
        sandbox.write(name + ".sh", line + "\nexec " + output("printf %s \"$CXX\"") + " \"$@\"\n");
        return " CXX='sh " + sandbox.path(name + ".sh").string() + "'";
    }
    std::string without_googletest() const {
        return with_compiler("no_googletest", "case $* in *googletest*) exit 1 ;; esac");
    }

    static std::string last_line(const std::string& text) {
        return text.substr(text.rfind('\n', text.size() - 2) + 1);
    }

    /// The end of what was said: from the last failure on, without the command and what it printed.
    static std::string last_words(const std::string& text) {
        std::size_t start = text.rfind("\nCame:\n") + 1;
        do start = text.find('\n', start) + 1;
        while (text.compare(start, 4, "    ") == 0);
        return text.substr(start);
    }

    const std::string whole_cave =
        "dungeon_dp.c dungeon_dp.cpp dungeon_dp.pdf dungeon_dp.zip dungeon_dp_short.cpp";
    const std::string whole_mouse = "micromouse.cpp micromouse.zip micromouse_short.cpp";
    const std::string step = "submission-roguelike_step";
    const std::string step_without_report = "golf.cpp golf.md roguelike_step.cpp\n";
    const std::string whole_step = "golf.cpp golf.md roguelike_step.cpp roguelike_step.zip\n";
};

}  // namespace handin
