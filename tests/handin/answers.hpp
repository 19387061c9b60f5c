// What a program answers on the examples, to set some other build of it beside the usual one.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/sandbox.hpp"

namespace handin {

/// A shell word for a problem's ZIP.
inline std::string zip_of(const std::string& problem) {
    return "\"$STAGE\"/" + problem + ".zip";
}

class Answers : public testing::Test {
protected:
    Answers() {
        std::filesystem::create_directory(sandbox.path("mazes"));
        for (const char* name :
             {"braided.maz", "contest.txt", "goals.txt", "rooms.map", "small.txt", "tiny.num"})
            std::filesystem::copy(std::filesystem::path("micromouse/examples") / name, sandbox.path("mazes"));
        std::filesystem::copy("dungeon_dp/examples", sandbox.path("caves"));
        std::filesystem::copy("roguelike_step/examples/cases.txt", sandbox.path("cases.txt"));
    }

    /// What a command prints, which must succeed. A `make` in it knows nothing of the one that runs us.
    std::string output(const std::string& command) const {
        const support::Outcome outcome = sandbox.run(
            "make() { (unset MAKEFLAGS MFLAGS MAKELEVEL BUILD DIST V; command make \"$@\"); }\n" + command);
        EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.out << outcome.err;
        return outcome.out;
    }

    /// Goes before a command, whose `g++` then takes C++98 unless it is told otherwise, as Apple's does.
    std::string with_old_compiler() const {
        sandbox.write("old/g++", "#!/bin/sh\nPATH=${PATH#*:}\nexec $CXX -std=c++98 \"$@\"\n");
        output("chmod +x old/g++");
        return "PATH='" + sandbox.path("old").string() + "':$PATH\n";
    }

    std::string games(const std::string& mouse) const {
        return output(
            "for sensors in working broken; do referee tournament --csv --sensors $sensors --mouse '" +
            mouse + "' mazes || exit; done >games && grep -q ,ok, games && cut -d, -f1,3-8 games");
    }
    std::string caves(const std::string& solver) const {
        return output("for cave in caves/*; do for option in --show --start=border --min-hp; do " + solver +
                      " $option $cave >said && tr -d '\\r' <said && cat resultado.txt && rm resultado.txt"
                      " || exit; done; done");
    }
    /// The short solvers read the course's format alone, and word their summaries in their own way.
    std::string paths(const std::string& solver) const {
        output("dungeon_dp_generate --rows 20 --columns 30 --outcome solvable --seed 1 -o generated.txt");
        return output(
            "for cave in caves/caverna1.txt caves/impossible.txt generated.txt; do "
            "for rule in '' '--start border'; do " +
            solver + " $rule $cave >said && cat resultado.txt && rm resultado.txt || exit; done; done");
    }
    std::string steps(const std::string& program) const {
        return output(program + " --all <cases.txt >said && tr -d '\\r' <said");
    }

    support::Sandbox sandbox;
};

}  // namespace handin
