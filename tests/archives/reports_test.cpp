// The reports, typeset from $STAGE/relatorio.zip with the covers that students fill in.
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

class Typeset : public handin::Answers {
protected:
    Typeset() { output("unzip -q \"$STAGE/relatorio.zip\""); }

    void identify(const std::string& enrolment, const std::string& courses) const {
        sandbox.write("identificacao.typ",
                      "#let (instituicao, curso, cidade, ano) = (\"U\", \"C\", \"X\", 2026)\n"
                      "#let autores = ((nome: \"Nome\", matricula: " +
                          enrolment + "),)\n" + courses);
    }

    std::string text_of(const std::string& name, const std::string& pages = "") const {
        EXPECT_EQ(output("typst compile --ignore-system-fonts " + name + ".typ 2>&1"), "");
        return output("pdftotext " + pages + " " + name + ".pdf -");
    }

    bool is_draft(const std::string& name) const {
        text_of(name, "-l 1");
        return contains(sandbox.read(name + ".pdf"), "capa-por-preencher");
    }
};

constexpr const char* one_course = "#let disciplina = \"Disciplina A\"\n#let docente = \"Docente A\"\n";

TEST_F(Typeset, ACoverWithOneCourseServesEveryReport) {
    identify("4712", one_course);
    for (const char* name : {"relatorio", "micromouse", "dungeon_dp", "roguelike_step"}) {
        const std::string cover = text_of(name, "-l 1");
        for (const char* field : {"Disciplina A", "Docente A", "4712", "2026"})
            EXPECT_PRED2(contains, cover, field);
    }
}

TEST_F(Typeset, AProblemsOwnCourseIsOnItsCoverAlone) {
    identify("\"0471\"",
             std::string(one_course) +
                 "#let trabalhos = (dungeon_dp: (disciplina: \"Disciplina B\", docente: \"Docente B\"))\n");
    const std::string cave = text_of("dungeon_dp", "-l 1");
    for (const char* field : {"Disciplina B", "Docente B", "0471"}) EXPECT_PRED2(contains, cave, field);
    EXPECT_FALSE(contains(cave, "Docente A"));
    EXPECT_FALSE(contains(text_of("micromouse", "-l 1"), "Docente B"));
    const std::string whole = text_of("relatorio", "-l 1");
    for (const char* field : {"Docente A", "Docente B"}) EXPECT_PRED2(contains, whole, field);
}

TEST_F(Typeset, AReportIsADraftWhileAFieldOfItsOwnCoverIsUnfilled) {
    for (const std::string field :
         {R"(docente: "[Nome]")", R"(docente: "Prof. [Nome do professor]")", R"(docente: "Nome]")",
          "curso: [Nome do curso]", "ano: none", R"(cidade: " ")", "autores: ()", R"(autores: (nome: "A"))",
          R"(autores: ((nome: "A", matricula: "[Matrícula]"),))"}) {
        identify("4712", one_course + ("#let trabalhos = (roguelike_step: (" + field + "))\n"));
        EXPECT_TRUE(is_draft("roguelike_step")) << field;
    }
    EXPECT_TRUE(is_draft("relatorio"));
    EXPECT_FALSE(is_draft("dungeon_dp"));
}

TEST_F(Typeset, ALineDeletedFromTrabalhosIsAnUnfilledCover) {
    identify("4712", R"(#let trabalhos = (dungeon_dp: (disciplina: "D", docente: "P")))");
    EXPECT_FALSE(is_draft("dungeon_dp"));
    EXPECT_TRUE(is_draft("roguelike_step"));
    EXPECT_TRUE(is_draft("relatorio"));
    for (const char* no_line : {"#let trabalhos = ()", ""}) {
        identify("4712", no_line);
        EXPECT_TRUE(is_draft("roguelike_step")) << no_line;
    }
}

TEST_F(Typeset, AFieldThatWouldChangeWithoutQuotesIsRefused) {
    const auto expect_refused = [&](const std::string& enrolment, const std::string& rest,
                                    const std::string& value) {
        identify(enrolment, one_course + rest);
        const support::Outcome outcome = sandbox.run("typst compile --ignore-system-fonts micromouse.typ");
        EXPECT_NE(outcome.status, 0) << value;
        EXPECT_PRED2(contains, outcome.err, '"' + value + "\" entre aspas");
    };
    for (const std::string value : {"0471", "2024-1", "2024.10", "2028-2", "2026/2", "2026 / 1"}) {
        expect_refused(value, "", value);
        expect_refused("471", "#let ano = " + value + " // a remark\n", value);
        expect_refused("471", "#let trabalhos = (micromouse: (disciplina: " + value + "))\n", value);
    }
}

TEST_F(Typeset, TextThatWouldReachNoCoverIsRefusedWithWhereAuthorsGo) {
    const std::string author = R"((nome: "Outro", matricula: "2"))";
    for (const auto& [rest, place] : {std::pair<std::string, std::string>("  " + author + ",", "linha 3 "),
                                      {"/* a\nb */\n#" + author, "linha 5 "},
                                      {"\"Outro\"", "linha 3 "},
                                      {"#let ano = 2027; Outro", "linha 3 "},
                                      {"#let autores = (" + author + ",)", "mais de um"}}) {
        identify("4712", rest + "\n" + one_course);
        const support::Outcome outcome = sandbox.run("typst compile --ignore-system-fonts micromouse.typ");
        EXPECT_NE(outcome.status, 0) << rest;
        EXPECT_PRED2(contains, outcome.err, place);
        EXPECT_PRED2(contains, outcome.err, "dentro dos parênteses de `#let autores");
    }
}

TEST_F(Typeset, CommentsAndAByteOrderMarkAreNoLooseText) {
    identify("4712", "/* Um (\nOutro */ // e mais \"um\n#let a = \"(; //\"; #let b = 1\r\n" +
                         std::string(one_course));
    sandbox.write("identificacao.typ", "\xEF\xBB\xBF" + sandbox.read("identificacao.typ"));
    EXPECT_FALSE(is_draft("micromouse"));
}

TEST_F(Typeset, AFieldInQuotesOrAPlainNumberIsPrintedAsWritten) {
    identify("471", std::string(one_course) +
                        "#let curso = \"Turma: 2026/2\" // or ano: 2026-2\n#let ano = 2026.2\r\n");
    const std::string cover = text_of("micromouse", "-l 1");
    for (const char* field : {"TURMA: 2026/2", "2026.2"}) EXPECT_PRED2(contains, cover, field);
}

TEST_F(Typeset, AReportSpeaksOfItsOwnProblemAlone) {
    for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step"}) {
        const std::string text = text_of(name);
        EXPECT_EQ(contains(text, "labirinto"), name == "micromouse");
        EXPECT_EQ(contains(text, "caverna"), name == "dungeon_dp");
        EXPECT_EQ(contains(text, "golfe"), name == "roguelike_step");
    }
}

TEST_F(Typeset, NoLetterIsUnder8Points) {
    text_of("relatorio");
    const std::string thirds_of_a_point = output(
        "pdftohtml -xml -zoom 3 -i -stdout relatorio.pdf | grep '<fontspec' | cut -d'\"' -f4 | sort -n");
    EXPECT_GE(std::stoi(thirds_of_a_point), 3 * 8);
}

}  // namespace
