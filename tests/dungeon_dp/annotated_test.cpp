// Random caves as people annotate them, and then damage them. The test decides which must be read and which
// refused, from the way in which it made them.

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

// No title opens with three numbers, or with two that can be the size of a cave here.
constexpr std::array titles{"Caverna 3",       "Teste 14 3 20",    "13/03/2025",      "14-3-2025 10:30",
                            "sep=;",           "-------",          "// 4 3 20",       "20 x 30",
                            "# 0 1 2 3 4 5 6", "30 x 3 # tamanho", "Caverna de 40 HP"};
constexpr std::array header_notes{" (linhas, colunas, vida)", " # cabeçalho", "// 3", " <- aqui",
                                  " I = início"};
constexpr std::array comments{" # uma linha", " // 1 2", " #nota"};
constexpr std::array notes{"I = início", "# = rocha", "Resposta: 25", "É o fim", "// 0 0 0"};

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

    /// A clean cave. It often has three columns and a first row that would do as the header of the others,
    /// since that is where a reader can go wrong without noticing.
    Text new_cave() {
        model = caves::random_model(random, 5);
        if (model.gains.columns() != 3) model = caves::random_model(random, 3);
        const bool marks_are_below = model.exit.row > 0 && (!model.entrance || model.entrance->row > 0);
        if (model.gains.columns() >= 3 && marks_are_below) {
            model.gains[{0, 0}] = model.gains.rows() - 1;
            model.gains[{0, 1}] = model.gains.columns();
            model.gains[{0, 2}] = 50;
            ++decoys;
        }
        const std::string bytes = model.text();
        const std::vector<std::string_view> lines = shared::split_lines(bytes);
        return {lines.begin(), lines.end()};
    }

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
        while (sometimes()) insert(text, 0, pick(titles));
        while (sometimes()) text.push_back(pick(notes));
    }

    void mistype_header(Text& text) {
        const std::string rows = std::to_string(model.gains.rows());
        const std::string columns = std::to_string(model.gains.columns());
        text[0] = pick(std::array{rows + "x" + columns + " 10", rows + " " + columns,
                                  rows + " " + columns + " 1O", rows + " " + columns + " 10 4",
                                  "linhas=" + rows + " colunas=" + columns + " vida=10"});
    }

    /// A row lost or written twice, a mistyped extra row, or a cell lost, added or mistyped.
    void damage_row(Text& text) {
        const std::size_t place = 1 + below(text.size() - 1);
        std::string& line = text[place];
        switch (random.below(6)) {
            case 0:
                text.erase(text.begin() + static_cast<std::ptrdiff_t>(place));
                break;
            case 1:
                insert(text, place, line);
                break;
            case 2:
                text.push_back("-3O" + line.substr(std::min(line.find(' '), line.size())));
                break;
            case 3:
                line.erase(0, std::min(line.find(' '), line.size()));
                break;
            case 4:
                line += " 0";
                break;
            default:
                line += "?";
        }
    }

    std::string saved(const Text& text) {
        const std::string end = pick(std::array{"\n", "\r\n", "\r", "\n\n"});
        std::string bytes;
        for (const std::string& line : text) bytes += line + end;
        return bytes;
    }

    static void insert(Text& text, std::size_t place, std::string line) {
        text.insert(text.begin() + static_cast<std::ptrdiff_t>(place), std::move(line));
    }

    shared::Random random{20};
    caves::Model model;
    int decoys = 0;
};

constexpr std::array both_orders{cave::Order::top_down, cave::Order::bottom_up};

TEST_F(Annotated, ASoundCaveIsReadLikeTheCleanOne) {
    for (int round = 0; round < 3000; ++round) {
        Text text = new_cave();
        respell(text);
        annotate(text);
        const std::string bytes = saved(text);
        for (const cave::Order order : both_orders) {
            ASSERT_EQ(caves::read(bytes, 16, order), model.text()) << bytes;
        }
    }
    EXPECT_GT(decoys, 100);
}

TEST_F(Annotated, ADamagedCaveIsRefused) {
    for (int round = 0; round < 3000; ++round) {
        Text text = new_cave();
        if (sometimes()) {
            mistype_header(text);
        } else {
            damage_row(text);
        }
        respell(text);
        annotate(text);
        const std::string bytes = saved(text);
        for (const cave::Order order : both_orders) {
            ASSERT_THROW(caves::read(bytes, 16, order), shared::BadInput) << bytes;
        }
    }
    EXPECT_GT(decoys, 100);
}

}  // namespace
