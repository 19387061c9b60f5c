// `make submission`, which never leaves an unfilled cover under a name to be sent.
#include <gtest/gtest.h>

#include <string>

#include "tests/handin/answers.hpp"

namespace {

using support::contains;

constexpr const char* draft = "%PDF \xff /Keywords (capa-por-preencher)\n";
constexpr const char* filled = "%PDF \xff Maria\n";

class Submission : public handin::Answers {
protected:
    /// The source tree with three draft reports, and a stand-in for Typst that copies next/NAME.pdf.
    void SetUp() override {
        if (sandbox.run("command -v zip && command -v unzip").status != 0)
            GTEST_SKIP() << "needs zip and unzip";
        output(R"(tar -xzf "$DIST"/*.tar.gz && mv grid-problems-*/* . && ln -s "$BUILD" build)");
        sandbox.write("typst",
                      "#!/bin/sh\nfor last; do :; done\n"
                      "cp \"next/$(basename \"$last\" .typ).pdf\" \"${last%typ}pdf\"\n");
        output("chmod +x typst");
        for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step", "relatorio"}) {
            sandbox.write("relatorio/" + name + ".pdf", draft);
            sandbox.write("next/" + name + ".pdf", draft);
        }
    }

    static std::string submit(const std::string& typst) {
        return "make -s -o build/tools/bundle submission TYPST=" + typst;
    }
    std::string last_line(const std::string& typst) const {
        return output(submit(typst) + " >said && tail -n 1 said");
    }
    std::string covered_files() const {
        return output("cd dist && LC_ALL=C ls *.pdf *.zip | grep -v relatorio | xargs");
    }

    const std::string all_drafts =
        "RASCUNHO-dungeon_dp.pdf RASCUNHO-dungeon_dp.zip RASCUNHO-micromouse.zip "
        "RASCUNHO-roguelike_step.zip\n";
};

TEST_F(Submission, WithoutTypstADraftStaysOneAndTheNextStepIsToInstallIt) {
    EXPECT_PRED2(contains, last_line("./absent"), "Next: install Typst");
    EXPECT_EQ(covered_files(), all_drafts);
    EXPECT_FALSE(contains(sandbox.read("said"), "dist/dungeon_dp.zip"));
    EXPECT_PRED2(contains, sandbox.read("said"), "send dist/golf.cpp and dist/golf.md");
    EXPECT_FALSE(contains(output("unzip -Z1 dist/relatorio.zip"), ".pdf"));
}

TEST_F(Submission, EachProblemIsJudgedByItsOwnFreshlyTypesetCover) {
    sandbox.write("next/dungeon_dp.pdf", filled);
    EXPECT_PRED2(contains, last_line("./typst"), "Next: fill in relatorio/identificacao.typ");
    EXPECT_EQ(covered_files(),
              "RASCUNHO-micromouse.zip RASCUNHO-roguelike_step.zip dungeon_dp.pdf dungeon_dp.zip\n");
    EXPECT_PRED2(contains, sandbox.read("said"), "send dist/dungeon_dp.pdf and dist/dungeon_dp.zip");
    EXPECT_EQ(sandbox.read("dist/dungeon_dp.pdf"), filled);
    EXPECT_EQ(output("unzip -p dist/dungeon_dp.zip relatorio.pdf"), filled);
}

TEST_F(Submission, ReportsTypesetElsewhereReplaceTheDraftsAndDraftsReplaceThem) {
    last_line("./absent");
    for (const std::string name : {"micromouse", "dungeon_dp", "roguelike_step"})
        sandbox.write("relatorio/" + name + ".pdf", filled);
    EXPECT_FALSE(contains(last_line("./absent"), "Next"));
    EXPECT_EQ(covered_files(), "dungeon_dp.pdf dungeon_dp.zip micromouse.zip roguelike_step.zip\n");

    last_line("./typst");
    EXPECT_EQ(covered_files(), all_drafts);
}

TEST_F(Submission, AReportThatFailsToTypesetIsNotReplacedByAnOlderOne) {
    sandbox.write("relatorio/dungeon_dp.pdf", filled);
    output("rm next/dungeon_dp.pdf && ! " + submit("./typst"));
    EXPECT_EQ(output("ls dist | grep -c -e zip -e pdf || :"), "0\n");
}

}  // namespace
