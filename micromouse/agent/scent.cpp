#include "micromouse/agent/scent.hpp"

#include <algorithm>
#include <cmath>

namespace micromouse::agent {
namespace {

// These trade CPU time for a scent that lags less. Larger values no longer lower the score.
constexpr int cells_per_update = 400;
constexpr int sweeps_after_clearing = 4;
constexpr int nearby = 3;
constexpr int margin = 2;
constexpr int widest_margin = 32;  // A candidate beyond it gives off its scent at the area's edge.

/// How freely scent crosses each line before, between and after `count` rows (or columns), of which
/// `inner` belong to the extent, from number `first` on.
std::vector<double> links(int count, int first, int inner, double leak_before, double leak_after) {
    std::vector<double> widths(static_cast<std::size_t>(count) + 1, 1);
    widths.front() = widths.back() = 0;
    *(widths.begin() + first) = leak_before;
    *(widths.begin() + first + inner) = leak_after;
    return widths;
}

/// The scent at which as much flows out of a cell as in. Behind a known wall lies a reached cell, with none.
double settled(const BySide<double>& around, const BySide<double>& widths, Tile tile, double source,
               double fade) {
    using enum Direction;
    const auto outlet = [&](Direction side) { return tile.walls[side] == Wall::present ? 0 : widths[side]; };
    const auto inflow = [&](Direction side) { return widths[side] * around[side]; };
    const double share = 1 / (fade + outlet(north) + outlet(east) + outlet(south) + outlet(west));
    return share * (source + inflow(north) + inflow(south) + (inflow(east) + inflow(west)));
}

/// Successive over-relaxation: a sweep that overshoots by this factor settles soonest on an open grid.
double best_haste(double fade) {
    const double kept = 4 / (4 + fade);
    return 2 / (1 + std::sqrt(1 - kept * kept));
}

double strongest_at_a_door(const BySide<double>& around, Tile tile) {
    using enum Direction;
    const auto behind = [&](Direction side) { return tile.walls[side] == Wall::unknown ? around[side] : 0; };
    return std::max(std::max(behind(north), behind(east)), std::max(behind(south), behind(west)));
}

}  // namespace

void Scent::update(const Beliefs& beliefs, const GoalBelief& goal, const Style& style, Cell mouse) {
    credit_ += cells_per_update;
    const bool outgrown = !area_.contains(beliefs.map().extent().grown(1));
    if (stale_ || outgrown || credit_ >= area_.area()) {
        credit_ = 0;
        strongest_ = faintest;
        place_sources(beliefs, goal, style);
        for (int left = stale_ ? sweeps_after_clearing : 1; left > 0; --left) {
            sweep(beliefs.map(), area_, best_haste(fade_));
        }
        stale_ = false;
    }
    const Box window = Box{mouse, mouse}.grown(nearby);
    sweep(beliefs.map(), {area_.nearest(window.low), area_.nearest(window.high)}, 1);
}

void Scent::place_sources(const Beliefs& beliefs, const GoalBelief& goal, const Style& style) {
    const Box& extent = beliefs.map().extent();
    const std::vector<Candidate> candidates = goal.candidates(beliefs);
    const Box widest = extent.grown(widest_margin);
    const double unlikely = 0.05 / static_cast<double>(candidates.size());

    Box area = extent;
    BySide<double> goal_beyond;
    for (const auto& [cell, chance] : candidates) {
        if (!goal.is_guided()) break;
        if (chance > unlikely) area = area.with(widest.nearest(cell));
        for (const Direction side : directions)
            goal_beyond[side] += extent.overhang(cell, side) > 0 ? chance : 0;
    }
    area = area.grown(margin);
    area_.for_each_cell([&](Cell cell) {
        spots_[cell] = {stale_ || !area.contains(cell) ? 0 : spots_[cell].scent, 0};
    });
    area_ = area;
    spots_.cover(area_.grown(1));
    for (const auto& [cell, chance] : candidates) spots_[area_.nearest(cell)].source += chance;

    fade_ = beliefs.blend(style.fade);
    for (const Direction side : directions) {
        // If the goal is out there, the side is no outer wall.
        const double open = goal_beyond[side] + (1 - goal_beyond[side]) * beliefs.chance_beyond(side);
        leaks_[side] = std::pow(open, beliefs.blend(style.outer_leak));
    }
    const Cell first = extent.low - area_.low;
    row_links_ =
        links(area_.rows(), first.row, extent.rows(), leaks_[Direction::north], leaks_[Direction::south]);
    column_links_ = links(area_.columns(), first.column, extent.columns(), leaks_[Direction::west],
                          leaks_[Direction::east]);
}

// One Gauss-Seidel pass: each cell takes the weighted mean of its neighbours. The four corners take turns
// as the first cell, so that news crosses the whole box in any direction within four passes.
void Scent::sweep(const Map& map, const Box& box, double haste) {
    using enum Direction;
    ++sweeps_;
    const bool upwards = (sweeps_ & 1U) != 0;
    const int step = ((sweeps_ + 1) & 2U) != 0 ? -1 : 1;
    for (int done = 0; done < box.rows(); ++done) {
        Cell cell{upwards ? box.high.row - done : box.low.row + done,
                  step < 0 ? box.high.column : box.low.column};
        const Cell place = cell - area_.low;
        const auto row_link = row_links_.begin() + place.row;
        auto column_link = column_links_.begin() + place.column;
        Spot* spot = &spots_[cell];
        const std::ptrdiff_t row_length = &spots_[neighbour(cell, south)] - spot;

        for (int left = box.columns(); left > 0;
             --left, cell.column += step, column_link += step, spot += step) {
            const BySide<double> around{
                {spot[-row_length].scent, spot[1].scent, spot[row_length].scent, spot[-1].scent}};
            const Tile tile = map.tile(cell);
            if (tile.reached) {
                spot->scent = 0;
                strongest_ = std::max(strongest_, strongest_at_a_door(around, tile));
            } else {
                const BySide<double> widths{{row_link[0], column_link[1], row_link[1], column_link[0]}};
                const double balance = settled(around, widths, tile, spot->source + faintest, fade_);
                // Overshooting must not make a scent negative, since its logarithm is taken.
                spot->scent = std::max(balance * 0.5, haste * balance + (1 - haste) * spot->scent);
            }
        }
    }
}

}  // namespace micromouse::agent
