// A scratch folder with a maze and scripted mice, for tests that run the built referee.
#pragma once

#include <gtest/gtest.h>

#include "tests/micromouse/referee/mazes.hpp"
#include "tests/support/sandbox.hpp"

namespace micromouse {

using support::contains;
using support::Outcome;

class Arena : public testing::Test {
protected:
    /// `sh say LETTERS` gives those commands, and `sh good` plays all of corridor.txt.
    Arena() {
        sandbox.write("corridor.txt", corridor_drawing);
        sandbox.write("say", "for letter in $(echo \"$1\" | fold -w 1); do echo $letter; read reply; done\n");
        sandbox.write("good", "exec sh say " + corridor_commands + "\n");
    }

    /// Plays the corridor with a shell script for a mouse.
    Outcome play(const std::string& script, const std::string& options = "") const {
        sandbox.write("mouse", script + "\n");
        return sandbox.run("referee play corridor.txt --mouse 'sh mouse' " + options);
    }

    support::Sandbox sandbox;
};

}  // namespace micromouse
