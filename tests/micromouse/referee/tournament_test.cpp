// Tournaments: which files are played, and how the games add up.
#include "micromouse/referee/tournament/tournament.hpp"

#include "micromouse/referee/generate.hpp"
#include "micromouse/referee/tournament/standings.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

using Tournament = Arena;

MatchResult finished(std::int64_t score, double cpu_seconds = 0.002) {
    return {{}, {score - 3, 1, 2}, Seconds(cpu_seconds)};
}

const MatchResult crashed{{Verdict::crash, "boom"}, {4, 0, 0}};

TEST(Standings, TheHeadlineIsTheGeometricMeanOfTheFamiliesRatios) {
    const std::vector<Round> rounds{{"a/1", "a", "", 10, {finished(50)}},
                                    {"a/2", "a", "", 30, {finished(30, 0.004)}},
                                    {"b/1", "b", "", 10, {finished(80)}},
                                    {"b/2", "b", "", 10, {crashed}}};
    EXPECT_EQ(standings_text(rounds, {{"mine", {}}}),
              "mouse: mine\n\n"
              "family  games  failed  score  bound  ratio  cpu ms\n"
              "a           2       0   40.0   20.0   2.00    3.00\n"
              "b           2       1   80.0   10.0   8.00    2.00\n\n"
              "headline ratio 4.000, 3 of 4 games finished\n\n"
              "worst games  score  bound  ratio\n"
              "b/1             80     10   8.00\n"
              "a/1             50     10   5.00\n"
              "a/2             30     30   1.00\n\n"
              "failed games\n"
              "b/2: crash: boom\n");
}

TEST(Standings, RanksByFailuresThenRatioThenCpuTime) {
    const std::vector<Round> rounds{
        {"1", "f", "", 10, {finished(10), finished(30), finished(20, 0.004), finished(20)}},
        {"2", "f", "", 10, {crashed, finished(30), finished(20, 0.004), finished(20)}}};
    EXPECT_TRUE(standings_text(rounds, {{"risky", {}}, {"poor", {}}, {"slow", {}}, {"best", {}}})
                    .ends_with("ranking   failed  ratio  cpu ms\n"
                               "1. best        0  2.000    2.00\n"
                               "2. slow        0  2.000    4.00\n"
                               "3. poor        0  3.000    2.00\n"
                               "4. risky       1  1.000    2.00\n"));
}

TEST(Standings, CsvHasARowAGameAndNamesStayText) {
    EXPECT_EQ(standings_csv({{"=1+1.txt", "f", "", 10, {finished(20), crashed}}},
                            {{"a", {}}, {"say \"a,b\"", {}}}, false),
              "maze,mouse,verdict,score,bound,leg1,leg2,leg3,cpu_ms\n"
              "'=1+1.txt,a,ok,20,10,17,1,2,2.000\n"
              "'=1+1.txt,\"say \"\"a,b\"\"\",crash,,10,4,0,0,0.000\n");
}

TEST_F(Tournament, EachFolderIsAFamily) {
    for (const char* name : {"all/a/1.txt", "all/a/.hidden", "all/b/1.txt", "all/b/a/1.txt", "all/c/1.txt"}) {
        sandbox.write(name, corridor_drawing);
    }
    sandbox.run("ln -s .. all/c/loop");
    std::vector<std::string> found;
    for (const Round& round : rounds_from({sandbox.path("all")})) found.push_back(round.family);
    const std::string top = std::filesystem::canonical(sandbox.path("all"));
    EXPECT_EQ(found, (std::vector<std::string>{top + "/a", "b", top + "/b/a", "c"}));
}

TEST_F(Tournament, WithNoPathItPlaysTheWholeSuite) {
    const std::vector<Round> rounds = suite_rounds(std::nullopt);
    EXPECT_EQ(rounds.size(), families().size() * suite_size);
    EXPECT_EQ(load_maze(rounds.back().maze), suite_maze(families().back(), suite_size - 1));
}

TEST_F(Tournament, TheSuiteKeepsItsFamiliesAndGamesTakesTheFirstOfEach) {
    for (const char* name : {"mine/1", "mine/2", "mine/3"}) sandbox.write(name, corridor_drawing);
    std::string found;
    for (const Round& round : rounds_from({"suite:contest:7", "suite:field", sandbox.path("mine")}, 2)) {
        found += round.family + '=' + std::filesystem::path(round.maze).filename().string() + ' ';
    }
    EXPECT_EQ(found, "contest=suite:contest:7 field=suite:field:0 field=suite:field:1 mine=1 mine=2 ");
    EXPECT_EQ(rounds_from({"suite:field"}).size(), suite_size);
    sandbox.write("field/1", corridor_drawing);
    EXPECT_EQ(rounds_from({"suite:field:0", sandbox.path("field")}).front().family, "suite:field");
}

TEST_F(Tournament, AHugeFileIsRefusedByName) {
    sandbox.write("set/a.txt", corridor_drawing);
    sandbox.write("set/film", "");
    std::filesystem::resize_file(sandbox.path("set/film"), 150'000'000);
    const Outcome outcome = sandbox.run("referee tournament set --mouse 'sh good'");
    EXPECT_TRUE(contains(outcome.out, "1 of 1 games finished"));
    EXPECT_TRUE(contains(outcome.err, "set/film: is larger than the limit")) << outcome.err;
}

TEST_F(Tournament, AFileThatIsNoMazeIsReportedAndTheRestGoOn) {
    sandbox.write("set/a.txt", corridor_drawing);
    sandbox.write("set/notes\x1B.md", "Notes\n");
    sandbox.write("set/z.txt", corridor_drawing);
    const Outcome outcome = sandbox.run(
        "mkdir empty; referee tournament set empty missing --csv --mouse 'sh good' | cut -d, -f 1-8");
    EXPECT_EQ(outcome.out,
              "maze,mouse,verdict,score,bound,leg1,leg2,leg3\n"
              "set/a.txt,sh good,ok,14,10,2,4,8\n"
              "set/z.txt,sh good,ok,14,10,2,4,8\n");
    for (const char* report :
         {"set/notes\uFFFD.md:1: not a maze", "empty: the folder holds no maze", "missing: cannot open"}) {
        EXPECT_TRUE(contains(outcome.err, report)) << outcome.err;
    }
}

TEST_F(Tournament, TheStatusTellsAFailedGameFromABadFile) {
    EXPECT_EQ(sandbox.run("referee tournament corridor.txt").status, 0);
    EXPECT_EQ(sandbox.run("referee tournament corridor.txt --mouse micromouse --mouse false").status, 1);
    EXPECT_EQ(sandbox.run("referee tournament corridor.txt say").status, 2);
}

TEST_F(Tournament, AMouseThatAlwaysHangsSitsOutTheRest) {
    std::vector<Round> rounds(most_stalls + 2 * std::thread::hardware_concurrency(),
                              {sandbox.path("corridor.txt"), "f"});
    play_rounds(rounds, {mouse_from("cat")}, {.limits = {Seconds(0.01)}});
    EXPECT_EQ(rounds.front().games.at(0).ruling.verdict, Verdict::timeout);
    EXPECT_EQ(rounds.back().games.at(0).ruling.verdict, Verdict::skipped);
}

}  // namespace
}  // namespace micromouse
