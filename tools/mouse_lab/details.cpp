#include "tools/mouse_lab/details.hpp"

#include <cstdio>

#include "micromouse/referee/generators/patterns.hpp"
#include "micromouse/referee/process/janitor.hpp"
#include "micromouse/referee/text/numerals.hpp"
#include "tools/mouse_lab/constants.hpp"
#include "tools/mouse_lab/measures.hpp"

namespace lab {
namespace {

using namespace micromouse;

/// An idea of the racing mouse, and constants that switch it off. The others are not tuned again.
struct Idea {
    const char* name;
    Tuning off;
    const char* home;  // a family or a pattern where it matters
};

std::vector<Idea> ideas() {
    const auto with = [](const char* changes) { return changed(agent::tuned, changes); };
    return {
        {"field", with("distance=0,gap=0"), "sparse"},
        {"more_readings", with("read_after=1e9"), "sparse"},
        {"kinds", with_one_kind(agent::tuned), "backtracker"},
        {"outer_wall", with("guided.outer_chance=0,guided.start_on_edge=0"), "braided"},
        {"shortcuts", with("guided.new_cell_toll=1e6,loop_toll=1e9"), "field"},
        {"wall_odds", with("guided.doubt=0"), "contest"},
        {"corridor_habits", with("guided.forking=0"), "serpentine"},
        {"risky_sprints", with("sprint_gain=1000"), "spiral"},
        {"habits", with("learning_rate=0"), "fishbone"},
        {"squareness", with("squareness=0"), "fishbone"},
        {"drag", with("drag=0"), "braided"},
    };
}

/// What each idea is worth on the whole suite, and on its home.
std::string ideas_csv(std::size_t games) {
    const std::vector<Sample> suite = samples_of(families(), games);
    const Scores before = play_all(suite, {}, agent::tuned);
    const auto fields = [](Change cost) {
        return joined(decimal(cost.percent, 1), ',', decimal(cost.margin, 1));
    };
    std::string csv =
        "idea,ratio_without,change_percent,margin_percent,home,home_change_percent,home_margin_percent\n";
    csv += joined("none,", decimal(headline(suite, before), 3), ',', fields({}), ",all,", fields({}), '\n');
    for (const Idea& idea : ideas()) {
        std::fprintf(stderr, "playing  without %s\n", idea.name);
        const Scores after = play_all(suite, {}, idea.off);
        const std::vector home{suite_sample(family_named(idea.home), games)};
        const Change at_home = change(play_all(home, {}, agent::tuned), play_all(home, {}, idea.off));
        csv += joined(idea.name, ',', decimal(headline(suite, after), 3), ',', fields(change(before, after)),
                      ',', idea.home, ',', fields(at_home), '\n');
    }
    return csv;
}

/// Large and regular mazes.
std::string sets_csv(const std::string& build, std::size_t games) {
    const Timing timing{build, (games + 19) / 20};
    std::string csv = joined("set,", ratio_columns, ',', slowest_columns, '\n');
    const auto add_row = [&](const std::string& name, std::span<const Measures> samples) {
        csv += joined(name, ',', ratio_fields(samples), ',', slowest_fields(samples), '\n');
    };
    for (const int side : {100, 200}) {
        const std::string size = joined(side, 'x', side);
        std::vector<Measures> large;
        for (const char* name : {"backtracker", "kruskal", "braided", "sparse", "rooms", "wilson"}) {
            Sample sample = suite_sample(family_named(name), (games + 3) / 4, side);
            sample.family += ' ' + size;
            large.push_back(measure(sample, timing));
        }
        add_row(size, large);
        if (side == 200) add_row("backtracker_" + size, std::span(large).first(1));
    }
    std::vector<Measures> regular;
    for (const Family& pattern : patterns()) {
        regular.push_back(measure(suite_sample(pattern, (games + 1) / 2), timing));
        add_row(std::string(pattern.name), std::span(regular).last(1));
    }
    add_row("patterns", regular);
    return csv;
}

}  // namespace

void details(const std::string& build, const std::string& csv_folder, std::size_t games) {
    const Janitor janitor;
    // Small differences need more mazes than ratios do.
    publish(csv_folder + "/mouse_ideas.csv", ideas_csv(5 * games));
    publish(csv_folder + "/mouse_sets.csv", sets_csv(build, games));
}

}  // namespace lab
