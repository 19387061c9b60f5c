#include <gtest/gtest.h>

#include <sstream>

#include "roguelike_step/reader.hpp"

namespace {

using namespace roguelike;

TEST(ReleasedStep, FromWordsToARoom) {
    const Glyphs glyphs(default_glyphs);
    const Case read = read_case({"9", "#...@##.#"}, Layout::numpad, glyphs);
    const Room& room = read.room;
    EXPECT_TRUE(read.aim == aim_of(3, Layout::phone) && room.rows() == side);
    EXPECT_EQ(glyphs.tile(glyphs.of(Tile::player)), room[centre]);
    EXPECT_EQ(glyphs.draw(step(room, read.aim, 0)), "#.@\n..#\n#.#\n");

    std::istringstream input("7 ##.#@#..#\n");
    std::vector<Room> rooms;
    read_cases(input, Layout::numpad, glyphs, [&](const Case& tie) { rooms = outcomes(tie.room, tie.aim); });
    EXPECT_EQ(rooms.size(), 2U);
}

}  // namespace
