// Random caves as people annotate them, and then damage them. The reader may refuse, and may never misread.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "shared/program.hpp"
#include "shared/text.hpp"
#include "tests/dungeon_dp/caves.hpp"

namespace {

using Text = std::vector<std::string>;  // line by line

struct Reading {
    cave::Hp hp;
    std::vector<cave::Row> rows;

    friend bool operator==(const Reading&, const Reading&) = default;
};

std::optional<Reading> read_in(cave::Order order, const std::string& bytes) {
    try {
        cave::CaveFile file(cave::Source("cave.txt", bytes, 16));
        Reading reading{file.header().hp,
                        std::vector<cave::Row>(static_cast<std::size_t>(file.header().rows))};
        file.sweep(order, [&](const cave::RowInCave& place) {
            reading.rows.at(static_cast<std::size_t>(place.index)) = place.row;
        });
        return reading;
    } catch (const shared::BadInput&) {
        return std::nullopt;
    }
}

/// Titles that the first release skipped, and those that came later.
constexpr std::array old_titles{"Caverna 3",
                                "Teste 4 3 20",
                                "03/03/2025",
                                "4-3-2025 10:30",
                                "2025",
                                "sep=;",
                                "7001 7002 7003 matrículas dos três alunos",
                                "3 3 # tamanho da caverna",
                                "2 3 // um exemplo",
                                "// 4 3 20",
                                "1 - Caverna com 40 HP"};
constexpr std::array new_titles{"# 4 3 20", "2 x 3", "# 2", "7001 7002 7003 grupo"};
constexpr std::array header_notes{" (linhas, colunas, vida)", " # cabeçalho", "// 3", " <- aqui"};
constexpr std::array comments{" # uma linha", " // 1 2", " #nota"};
constexpr std::array notes{"I = início", "# = rocha", "-5 é monstro", "Resposta: 25", "25 HP", "// 0 0 0"};

class Annotated : public testing::Test {
protected:
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    }
    bool sometimes() { return random.below(3) == 0; }

    template <typename Choices>
    std::string pick(const Choices& choices) {
        return choices[below(choices.size())];
    }

    /// A clean cave. It often has three columns, since only then is a row like a header.
    Text new_cave() {
        caves::Model model = caves::random_model(random, 5);
        if (model.gains.columns() != 3) model = caves::random_model(random, 3);
        const std::string bytes = model.text();
        clean = read_in(cave::Order::top_down, bytes);
        const std::vector<std::string_view> lines = shared::split_lines(bytes);
        return {lines.begin(), lines.end()};
    }

    /// Spells the cells and gaps in any way that the first release read.
    void respell(Text& text) {
        const std::string gap = pick(std::array{" ", "\t", ",", ";", ", ", "any blank"});
        const std::string minus = pick(std::array{"-", "−"});
        const std::string rock = pick(std::array{"X", "x", "#"});
        for (std::string& line : text) {
            std::string spelt;
            for (const char c : line) {
                if (c == ' ') {
                    spelt += gap == "any blank" ? pick(std::array{" ", "\t", "\u00A0", "  "}) : gap;
                } else if (c == '-' || c == 'X') {
                    spelt += c == '-' ? minus : rock;
                } else {
                    spelt += c;
                }
            }
            line = spelt;
        }
    }

    void annotate(Text& text) {
        if (sometimes()) text[0] += pick(header_notes);
        for (std::size_t line = text.size(); line-- > 1;) {
            if (sometimes() && sometimes()) text[line] += pick(comments);
            if (sometimes() && sometimes()) insert(text, line, pick(comments));
        }
        while (sometimes()) insert(text, 0, sometimes() ? pick(new_titles) : pick(old_titles));
        while (sometimes()) text.push_back(pick(notes));
    }

    /// A line lost or written twice, an extra row, or a cell lost, added or mistyped.
    void damage(Text& text) {
        const std::size_t place = below(text.size());
        std::string& line = text[place];
        switch (random.below(6)) {
            case 0:
                text.erase(text.begin() + static_cast<std::ptrdiff_t>(place));
                break;
            case 1:
                insert(text, place, line);
                break;
            case 2:
                insert(text, place + below(2), pick(std::array{"# ", "0 "}) + text.back());
                break;
            case 3:
                line.erase(0, std::min(line.find(' '), line.size()));
                break;
            case 4:
                line += " 0";
                break;
            default:
                line += "O";
        }
    }

    /// The file's cave, which must not depend on the order of reading.
    std::optional<Reading> read(const Text& text) {
        const std::string end = pick(std::array{"\n", "\r\n", "\r", "\n\n"});
        std::string bytes;
        for (const std::string& line : text) bytes += line + end;
        std::optional<Reading> down = read_in(cave::Order::top_down, bytes);
        EXPECT_TRUE(down == read_in(cave::Order::bottom_up, bytes)) << bytes;
        return down;
    }

    /// Damage may leave, by chance, a sound cave whose header was a row. No reader could tell.
    bool spells_another_cave(const Text& text) {
        const std::optional<Reading> whole = read(text);
        const std::optional<Reading> rest = read({text.begin() + 1, text.end()});
        const bool is_another = (whole && whole != clean) || (rest && rest != clean);
        other_caves += is_another ? 1 : 0;
        return is_another;
    }

    static void insert(Text& text, std::size_t place, std::string line) {
        text.insert(text.begin() + static_cast<std::ptrdiff_t>(place), std::move(line));
    }

    shared::Random random{20};
    std::optional<Reading> clean;
    int other_caves = 0;
};

TEST_F(Annotated, ACaveIsReadLikeTheCleanOneOrRefused) {
    int sound = 0;
    int refused = 0;  // of the sound ones
    for (int round = 0; round < 6000; ++round) {
        Text text = new_cave();
        const bool is_damaged = round % 2 == 0;
        if (is_damaged) damage(text);
        if (text.empty() || (is_damaged && spells_another_cave(text))) continue;
        respell(text);
        annotate(text);
        const std::optional<Reading> reading = read(text);
        ASSERT_TRUE(!reading || reading == clean) << testing::PrintToString(text);
        sound += is_damaged ? 0 : 1;
        refused += is_damaged || reading ? 0 : 1;
    }
    EXPECT_LT(refused, sound / 200);  // two headers seldom both fit
    EXPECT_LT(other_caves, 5);
}

TEST_F(Annotated, WhatTheFirstReleaseReadIsStillRead) {
    for (int round = 0; round < 3000; ++round) {
        Text text = new_cave();
        respell(text);
        for (int title = random.below(3); title > 0; --title) insert(text, 0, pick(old_titles));
        ASSERT_TRUE(clean && read(text) == clean) << testing::PrintToString(text);
    }
}

}  // namespace
