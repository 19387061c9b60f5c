#include "tools/mouse_lab/constants.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <utility>

#include "shared/program.hpp"

namespace lab {
namespace {

std::vector<Constant> style_constants(const std::string& name, micromouse::agent::Style& style) {
    return {
        {name + ".fade", &style.fade, 0.005, 30, 5},
        {name + ".doubt", &style.doubt, 0, 4, 2},
        {name + ".travel", &style.travel, 0, 2.5, 2},
        {name + ".log_travel", &style.log_travel, 0, 10, 1},
        {name + ".turn", &style.turn, 0.2, 2.5, 1},
        {name + ".hugging", &style.hugging, -1.5, 1.5, 1},
        {name + ".outer_leak", &style.outer_leak, 0, 6, 2},
        {name + ".detour_toll", &style.detour_toll, 0.2, 20, 3},
        {name + ".forking", &style.forking, -2, 4, 1},
        {name + ".new_cell_toll", &style.new_cell_toll, 0, 40, 4},
        {name + ".loop_toll", &style.loop_toll, 0.1, 10, 3},
    };
}

std::vector<Constant> common_constants(Tuning& tuning) {
    return {
        {"outer_chance", &tuning.outer_chance, 0.005, 0.4, 2},
        {"start_on_edge", &tuning.start_on_edge, 0.005, 0.8, 2},
        {"read_after", &tuning.read_after, 0.05, 4, 2},
        {"read_per_bit", &tuning.read_per_bit, 0, 0.8, 2},
        {"sprint_scent", &tuning.sprint_scent, 0.1, 2, 1},
        {"last_leg_toll", &tuning.last_leg_toll, 1, 8, 2},
    };
}

void write_row(std::ostream& out, const PerKind& values) {
    out << '{' << std::fixed << std::setprecision(3);
    for (const float& value : values) out << (&value == values.data() ? "" : ", ") << value << 'F';
    out << "},";
}

/// Tightly, since the hand-in must stay small.
void write_log_odds(std::ostream& out, const Tuning& tuning) {
    for (std::size_t clue = 0; clue < tuning.log_odds.size(); ++clue) {
        out << (clue % 4 == 0 ? "\n        " : " ");
        char before = '{';
        for (const float tenths : tuning.log_odds[clue])
            out << std::exchange(before, ',') << std::lround(tenths);
        out << "},";
    }
}

}  // namespace

double Constant::place_of(double value) const {
    return std::pow(std::clamp((value - least) / (most - least), 0.0, 1.0), 1 / power);
}

float Constant::value_at(double place) const {
    return static_cast<float>(least + (most - least) * std::pow(std::clamp(place, 0.0, 1.0), power));
}

std::vector<Constant> constants_of(Tuning& tuning) {
    std::vector<Constant> all = style_constants("guided", tuning.guided);
    for (const auto& more : {style_constants("blind", tuning.blind), common_constants(tuning)}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

Tuning with_one_kind(Tuning tuning) {
    const auto average = [&](PerKind& values) {
        values.fill(std::inner_product(values.begin(), values.end(), tuning.prior.begin(), 0.0F));
    };
    for (const Constant& constant : constants_of(tuning)) average(*constant.values);
    for (PerKind& values : tuning.log_odds) average(values);
    return tuning;
}

Tuning changed(Tuning tuning, const std::string& changes) {
    const std::vector<Constant> constants = constants_of(tuning);
    std::istringstream list(changes);
    for (std::string item; std::getline(list, item, ',');) {
        const std::size_t sign = std::min(item.find_first_of("=*"), item.size());
        const auto constant = std::find_if(constants.begin(), constants.end(), [&](const Constant& each) {
            return each.name == item.substr(0, sign);
        });
        std::istringstream rest(item.substr(sign));
        char operation = 0;
        float number = 0;
        if (constant == constants.end() || !(rest >> operation >> number) || !rest.eof()) {
            throw shared::BadInput("'" + item +
                                   "' is not NAME=NUMBER or NAME*NUMBER with a name from tuning.hpp");
        }
        for (float& value : *constant->values) value = operation == '*' ? value * number : number;
    }
    return tuning;
}

std::string source_of(Tuning tuning) {
    std::ostringstream out;
    out << "// Written by `make tune`, from generated mazes alone. The columns are the kinds of maze:\n//";
    for (const Kind& kind : kinds()) out << ' ' << kind.name << (&kind == &kinds().back() ? '.' : ',');
    out << "\n\n#include \"micromouse/agent/tuning.hpp\"\n\nnamespace micromouse::agent {\n\n"
           "// clang-format off\nconst Tuning tuned{\n";
    std::string open_group;
    for (const Constant& constant : constants_of(tuning)) {
        const std::size_t dot = constant.name.find('.');
        const std::string group = dot == std::string::npos ? "" : constant.name.substr(0, dot);
        if (group != open_group && !open_group.empty()) out << "    },\n";
        if (group != open_group && !group.empty()) out << "    ." << group << "{\n";
        open_group = group;
        out << (group.empty() ? "    ." : "        .") << constant.name.substr(dot + 1);
        write_row(out, *constant.values);
        out << '\n';
    }
    out << "    .prior";
    write_row(out, tuning.prior);
    out << "\n    .log_odds{{";
    write_log_odds(out, tuning);
    out << "\n    }},\n};\n// clang-format on\n\n}  // namespace micromouse::agent\n";
    return out.str();
}

const std::array<Kind, micromouse::agent::kind_count>& kinds() {
    static const std::array<Kind, micromouse::agent::kind_count> all{{
        {"winding", {"backtracker"}},
        {"bushy", {"kruskal", "wilson", "kruskal", "prim"}},
        {"divided", {"division"}},
        {"contest", {"contest", "offset"}},
        {"looped", {"looped", "braided"}},
        {"sparse", {"sparse"}},
        {"rooms", {"rooms"}},
        {"field", {"field"}},
    }};
    return all;
}

}  // namespace lab
