// The exact output of each command, which stored mazes and users' scripts rely on.
#include <map>

#include "micromouse/referee/generators/patterns.hpp"
#include "tests/micromouse/referee/arena.hpp"

namespace micromouse {
namespace {

/// A depth-first mouse, so that no figure here depends on how our own plays.
constexpr const char* scripted_mouse = R"sh(
ask() { echo $1; read reply; }
step() { x=$((x + $1 * dx)) y=$((y + $1 * dy)); }
search() {  # the way here, and the way back
    eval seen_${x}_$y=1
    for side in 1 2 3 4; do
        reply=0
        [ $((seen_$((x + dx))_$((y + dy)))) = 1 ] || ask w
        if [ $reply = 2 ]; then for letter in l l w $2 l l $1 w; do ask $letter; done; exit; fi
        if [ $reply = 1 ]; then
            step 1; search "$1 w" "w $2"; step -1
            for letter in l l w l l; do ask $letter; done
        fi
        ask r; set -- "$1 r" "l $2" $dx; dx=$((-dy)) dy=$3
    done
}
x=100 y=100 dx=0 dy=1
search
)sh";

class PinnedOutput : public Arena {
protected:
    PinnedOutput() {
        sandbox.write("mouse", scripted_mouse);
        std::filesystem::create_directory(sandbox.path("micromouse"));
        std::filesystem::copy("micromouse/examples", sandbox.path("micromouse/examples"));
    }

    std::string output_of(const std::string& command) const {
        const Outcome outcome = sandbox.run(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_EQ(outcome.err, "") << command;
        return outcome.out;
    }
};

TEST_F(PinnedOutput, EveryFamilyGivesTheSameMazesOnEveryPlatform) {
    const std::string mazes =
        "for size in 3x2 16 12x17 61x45; do referee generate $family --size $size --seed 42; done;"
        "referee play suite:$family:7 --trace --mouse true | grep '^[+|]'";
    std::map<std::string, std::string> checksums{
        {"backtracker", "2262291124"}, {"kruskal", "468338515"},   {"prim", "949918313"},
        {"wilson", "3425891910"},      {"division", "1740885886"}, {"looped", "1953147846"},
        {"braided", "1543169861"},     {"sparse", "4216343318"},   {"rooms", "2163218617"},
        {"field", "2565886256"},       {"contest", "1616971454"},  {"offset", "2152177580"},
        {"comb", "3651533134"},        {"cup", "2786710682"},      {"serpentine", "1474217335"},
        {"spiral", "4276547381"},      {"rings", "3959680321"},    {"stairs", "4221922554"},
        {"halls", "3207803508"},       {"bricks", "1810295649"},   {"fishbone", "2523310620"},
        {"hilbert", "3539803891"}};
    sandbox.write("mazes", mazes);
    for (const std::span<const Family> some : {families(), patterns()}) {
        for (const Family& family : some) {
            const std::string name(family.name);
            EXPECT_EQ(output_of("family=" + name + " sh mazes | cksum | cut -d ' ' -f 1"),
                      checksums[name] + '\n')
                << name;
        }
    }
}

TEST_F(PinnedOutput, GenerateWritesTheSameBytesToAFileAndAtALargeSize) {
    EXPECT_EQ(output_of("referee generate braided --size 20x30 --seed 7 -o maze.txt && cksum <maze.txt"),
              "1001209263 5002\n");
    EXPECT_EQ(output_of("referee generate contest --size 300 | cksum"), "2721259173 722402\n");
}

TEST_F(PinnedOutput, PlayPrintsLegsScoreBoundRatioAndVerdict) {
    EXPECT_EQ(output_of("referee play micromouse/examples/contest.txt --replay game.html --mouse 'sh mouse'"),
              "leg 1    491\n"
              "leg 2    218\n"
              "leg 3    436\n"
              "score    1145\n"
              "bound    234\n"
              "ratio    4.89\n"
              "verdict  ok\n");
    EXPECT_EQ(output_of("referee play suite:contest:12 --svg game.svg --mouse 'sh mouse'"),
              "leg 1    1398\n"
              "leg 2    146\n"
              "leg 3    292\n"
              "score    1836\n"
              "bound    154\n"
              "ratio    11.92\n"
              "verdict  ok\n");
}

// CPU times are cut off.
TEST_F(PinnedOutput, TournamentPrintsItsTablesAndItsCsv) {
    EXPECT_EQ(
        output_of(
            "referee tournament micromouse/examples --mouse 'sh mouse' | sed '/^examples/s/ *[0-9.]*$//'"),
        "mouse: sh mouse\n"
        "\n"
        "family    games  failed  score  bound  ratio  cpu ms\n"
        "examples      6       0  783.2   81.7   9.59\n"
        "\n"
        "headline ratio 9.590, 6 of 6 games finished\n"
        "\n"
        "worst games                      score  bound  ratio\n"
        "micromouse/examples/small.txt      659     28  23.54\n"
        "micromouse/examples/braided.maz   2275    134  16.98\n"
        "micromouse/examples/rooms.map      405     26  15.58\n"
        "micromouse/examples/contest.txt   1145    234   4.89\n"
        "micromouse/examples/goals.txt      172     50   3.44\n");
    EXPECT_EQ(output_of("referee tournament micromouse/examples --csv --mouse 'sh mouse' | cut -d, -f 1-8"),
              "maze,mouse,verdict,score,bound,leg1,leg2,leg3\n"
              "micromouse/examples/braided.maz,sh mouse,ok,2275,134,1723,184,368\n"
              "micromouse/examples/contest.txt,sh mouse,ok,1145,234,491,218,436\n"
              "micromouse/examples/goals.txt,sh mouse,ok,172,50,106,22,44\n"
              "micromouse/examples/rooms.map,sh mouse,ok,405,26,207,66,132\n"
              "micromouse/examples/small.txt,sh mouse,ok,659,28,433,74,152\n"
              "micromouse/examples/tiny.num,sh mouse,ok,43,18,28,5,10\n");
}

TEST_F(PinnedOutput, JudgePrintsTheScore) {
    EXPECT_EQ(
        output_of(
            "mkfifo replies; sh mouse <replies | referee judge micromouse/examples/small.txt 2>&1 >replies"),
        "659\n");
}

TEST_F(PinnedOutput, ATraceHasALineAndADrawingForEachCommand) {
    const std::string opening =
        "+---+---+---+---+\n"
        "| >       x     |\n"
        "+---+---+---+---+\n";
    const std::string commands =
        "leg 1: command w, reply 1, cost 1, total 1\n"
        "+---+---+---+---+\n"
        "|     >   x     |\n"
        "+---+---+---+---+\n"
        "leg 1: command w, reply 2, cost 1, total 2\n"
        "+---+---+---+---+\n"
        "|         >     |\n"
        "+---+---+---+---+\n"
        "leg 2: command s, reply 1, hit a wall, cost 6, total 8\n"
        "+---+---+---+---+\n"
        "|         x   > |\n"
        "+---+---+---+---+\n";
    const std::string played = play("sh say wws", "--trace").out;
    EXPECT_EQ(played.substr(0, played.find("leg 1    ")), opening + commands);
    const std::string judged = sandbox.run("referee judge corridor.txt --trace", "w\nw\ns\n").err;
    EXPECT_EQ(judged.substr(0, judged.find("WRONG")), commands);
}

}  // namespace
}  // namespace micromouse
