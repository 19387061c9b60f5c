#include "tools/mouse_lab/constants.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <sstream>

#include "micromouse/referee/generate.hpp"
#include "shared/program.hpp"

namespace lab {
namespace {

std::span<float> single(float& value) {
    return {&value, 1};
}

// The ranges of the rating's weights are narrow on purpose. Given room, tuning scales them all up, which
// only hides its own nudges, and the mouse then plays large mazes worse.
std::vector<Constant> style_constants(const std::string& name, micromouse::agent::Style& style, Part part) {
    return {
        {name + ".work", style.work, part, 0.05, 10, 3},
        {name + ".travel", style.travel, part, 0, 0.06, 2},
        {name + ".turn", style.turn, part, 0.1, 2.5, 1},
        {name + ".doubt", style.doubt, part, 0, 0.7, 2},
        {name + ".outer_doubt", style.outer_doubt, part, 0, 1.5, 2},
        {name + ".forking", style.forking, part, -0.15, 0.25, 1},
        {name + ".new_cell_toll", style.new_cell_toll, Part::runs, 0, 40, 4},
        {name + ".outer_chance", single(style.outer_chance), part, 0.005, 0.4, 2},
        {name + ".start_on_edge", single(style.start_on_edge), part, 0.005, 0.8, 2},
    };
}

void write_values(std::ostream& out, std::span<const float> values) {
    out << '{';
    for (const float& value : values) out << (&value == values.data() ? "" : ", ") << value << 'F';
    out << "},\n";
}

}  // namespace

double Constant::place_of(double value) const {
    return std::pow(std::clamp((value - least) / (most - least), 0.0, 1.0), 1 / power);
}

float Constant::value_at(double place) const {
    return static_cast<float>(least + (most - least) * std::pow(std::clamp(place, 0.0, 1.0), power));
}

std::vector<Constant> constants_of(Tuning& tuning) {
    constexpr Part search = Part::guided_search;
    const std::vector<Constant> rest{
        {"distance", tuning.distance, search, 0, 1, 3},
        {"gap", tuning.gap, search, 0, 2.5, 2},
        {"outer_toll", tuning.outer_toll, search, 0, 20, 3},
        {"drag", tuning.drag, search, 0, 0.5, 1},
        {"sprint_gain", tuning.sprint_gain, search, -0.5, 1.5, 1},
        {"read_after", tuning.read_after, search, 0.05, 4, 2},
        {"detour_toll", tuning.detour_toll, Part::blind_search, 0.2, 20, 3},
        {"loop_toll", single(tuning.loop_toll), Part::runs, 0.1, 10, 3},
        {"toll_per_bump", single(tuning.toll_per_bump), Part::runs, 0, 1, 2},
        {"last_leg_toll", single(tuning.last_leg_toll), Part::runs, 1, 8, 2},
        {"squareness", single(tuning.squareness), search, 0, 1, 1},
        {"learning_rate", single(tuning.learning_rate), search, 0, 1.5, 2},
    };
    std::vector<Constant> all = style_constants("guided", tuning.guided, search);
    for (const auto& more : {style_constants("blind", tuning.blind, Part::blind_search), rest})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

Tuning with_one_kind(Tuning tuning) {
    const auto average = [&](std::span<float> values) {
        if (values.size() == 1) return;
        const float mean = std::inner_product(values.begin(), values.end(), tuning.prior.begin(), 0.0F);
        std::fill(values.begin(), values.end(), mean);
    };
    for (const Constant& constant : constants_of(tuning)) average(constant.values);
    for (PerKind& values : tuning.log_odds) average(values);
    return tuning;
}

Tuning changed(Tuning tuning, const std::string& changes) {
    const std::vector<Constant> constants = constants_of(tuning);
    const auto values_named = [&](const std::string& name) -> std::span<float> {
        for (const Constant& constant : constants) {
            if (name == constant.name) return constant.values;
            for (std::size_t kind = 0; constant.values.size() > 1 && kind < kinds().size(); ++kind) {
                if (name == constant.name + '@' + std::string(kinds()[kind].name))
                    return constant.values.subspan(kind, 1);
            }
        }
        return {};
    };
    std::istringstream list(changes);
    for (std::string item; std::getline(list, item, ',');) {
        const std::size_t sign = std::min(item.find_first_of("=*"), item.size());
        const std::span<float> values = values_named(item.substr(0, sign));
        std::istringstream rest(item.substr(sign));
        char operation = 0;
        float number = 0;
        if (values.empty() || !(rest >> operation >> number) || !rest.eof()) {
            throw shared::BadInput("'" + item +
                                   "' is not NAME=NUMBER or NAME*NUMBER with a name from tuning.hpp");
        }
        for (float& value : values) value = operation == '*' ? value * number : number;
    }
    return tuning;
}

std::string source_of(Tuning tuning) {
    std::ostringstream out;
    out << "// Fitted to generated mazes alone, and rewritten by `make tune`. The columns are these "
           "kinds:\n//";
    for (const Kind& kind : kinds()) out << ' ' << kind.name << (&kind == &kinds().back() ? '.' : ',');
    out << "\n\n#include \"micromouse/agent/tuning.hpp\"\n\nnamespace micromouse::agent {\n\n"
           "// clang-format off\nconst Tuning tuned{\n"
        << std::fixed << std::setprecision(3);
    std::string open_group;
    for (const Constant& constant : constants_of(tuning)) {
        const std::size_t dot = constant.name.find('.');
        const std::string group = dot == std::string::npos ? "" : constant.name.substr(0, dot);
        if (group != open_group && !open_group.empty()) out << "    },\n";
        if (group != open_group && !group.empty()) out << "    ." << group << "{\n";
        open_group = group;
        out << (group.empty() ? "    ." : "        .") << constant.name.substr(dot + 1);
        if (constant.values.size() > 1) {
            write_values(out, constant.values);
        } else {
            out << " = " << constant.values.front() << "F,\n";
        }
    }
    write_values(out << "    .prior" << std::setprecision(2), tuning.prior);
    out << "    .log_odds{{  // a row for each Clue\n";
    for (const PerKind& values : tuning.log_odds) write_values(out << "        ", values);
    out << "    }},\n};\n// clang-format on\n\n}  // namespace micromouse::agent\n";
    return out.str();
}

micromouse::Maze Kind::tuning_maze(std::uint64_t number) const {
    constexpr std::uint64_t first = 1'000'000'000;  // The published figures count from 0.
    micromouse::Family family = micromouse::family_named(families[number % families.size()]);
    family.most_side = std::min(family.most_side, 40);
    if (number % 53 == 52) {
        family.least_side = 60;
        family.most_side = 120;
    }
    return suite_maze(family, first + number);
}

const std::array<Kind, micromouse::agent::kind_count>& kinds() {
    static const std::array<Kind, micromouse::agent::kind_count> all{{
        {"winding", 0.16F, {"backtracker"}},
        {"bushy", 0.16F, {"kruskal", "wilson", "kruskal", "prim", "division"}},
        {"rooms", 0.06F, {"rooms"}},
        {"contest", 0.23F, {"contest", "offset"}},
        {"looped", 0.17F, {"looped", "braided"}},
        {"sparse", 0.15F, {"sparse"}},
        {"field", 0.04F, {"field"}},
        // The other patterns stay out of the tuning, so that the benchmark shows what carries over.
        {"regular", 0.03F, {"comb", "cup", "serpentine", "rings", "stairs", "bricks"}},
    }};
    return all;
}

}  // namespace lab
