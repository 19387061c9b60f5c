#include "micromouse/agent/plan/field.hpp"

#include <cmath>

namespace micromouse::agent {

template <typename Visit>
void Field::edges(int node, Visit visit) const {
    const Spot* const here = &spots_[static_cast<std::size_t>(node)];
    if (here->blocked) return;
    const auto go = [&](int offset, int length) {
        if (!here[offset].blocked) visit(node + offset, length + tolls_[here->beyond ^ here[offset].beyond]);
    };
    const std::array offsets{-box_.columns(), 1, box_.columns(), -1, -box_.columns()};
    for (std::size_t side = 0; side < 4; ++side) {
        go(offsets[side], costs_.step[side % 2]);
        if (!here[offsets[side]].blocked || !here[offsets[side + 1]].blocked)
            go(offsets[side] + offsets[side + 1], diagonal_);
    }
}

Field::Costs Field::Costs::of(const Beliefs& beliefs) {
    const Tuning& tuning = beliefs.tuning();
    const float skew =
        std::pow(beliefs.open_rate(1) / beliefs.open_rate(0), beliefs.shares()[regular_kind] * tuning.skew);
    Costs costs{{std::max(ticks_of(skew), 1), std::max(ticks_of(1 / skew), 1)}, {}, beliefs.map().extent()};

    // A side is no outer wall if every candidate lies past it.
    const std::vector<Cell>& candidates = beliefs.goal().candidates();
    for (const Direction side : directions) {
        const float beyond = beliefs.outer_wall().chance_beyond(side);
        if (beyond > 0.7F) continue;
        const auto inside = std::count_if(candidates.begin(), candidates.end(),
                                          [&](Cell cell) { return costs.extent.overhang(cell, side) <= 0; });
        const float odds =
            (1 / beyond - 1) * static_cast<float>(inside) / static_cast<float>(candidates.size());
        const float cells = beliefs.blend(tuning.outer_toll) * (std::pow(1 + odds, tuning.outer_power) - 1);
        costs.toll[side] = ticks_of(std::min(cells / tuning.outer_power, 2000.0F));
    }
    return costs;
}

bool Field::Costs::differ_much_from(const Costs& old) const {
    const auto by_a_third = [](int a, int b) { return 3 * std::abs(a - b) > std::max(a, b); };
    return by_a_third(step[0], old.step[0]) ||
           std::any_of(directions.begin(), directions.end(), [&](Direction side) {
               const bool moved = extent.overhang({}, side) != old.extent.overhang({}, side);
               return by_a_third(toll[side] + 3 * ticks_per_move, old.toll[side] + 3 * ticks_per_move) ||
                      (moved && old.toll[side] > ticks_per_move);
           });
}

void Field::refresh(const Beliefs& beliefs) {
    if (!beliefs.goal().is_guided()) {
        *this = {};
        return;
    }
    credit_ = std::min(credit_ + credit_per_plan, box_.area());
    if (!stale_ && credit_ < box_.area()) return;
    const Costs costs = Costs::of(beliefs);
    if (!stale_ && !costs.differ_much_from(costs_)) return;
    costs_ = costs;
    rebuild(beliefs);
    stale_ = false;
    credit_ = 0;
}

std::uint8_t Field::sides_past(Cell cell) const {
    int sides = 0;
    for (const Direction side : directions)
        sides |= (costs_.extent.overhang(cell, side) > 0 ? 1 : 0) << static_cast<int>(side);
    return static_cast<std::uint8_t>(sides);
}

void Field::survey(const Map& map, Cell cell) {
    if (map.reached(cell)) {
        spot(cell) = {};
        return;
    }
    spot(cell).is_door = std::any_of(directions.begin(), directions.end(), [&](Direction side) {
        return map.reached(neighbour(cell, side)) && !map.is_closed({cell, side});
    });
}

void Field::rebuild(const Beliefs& beliefs) {
    const Box& extent = costs_.extent;
    box_ = extent.grown(4 + std::max(extent.rows(), extent.columns()) / 16);
    spots_.assign(static_cast<std::size_t>(box_.area()), {});
    flood_.clear(box_.area());
    doors_.clear();
    diagonal_ = static_cast<int>(std::lround(std::hypot(costs_.step[0], costs_.step[1])));
    for (std::size_t sides = 0; sides < tolls_.size(); ++sides) {
        tolls_[sides] = 0;
        for (std::size_t n = 0; n < 4; ++n)
            tolls_[sides] += (sides >> n & 1) != 0 ? costs_.toll.values[n] : 0;
    }
    box().for_each_cell([&](Cell cell) { spot(cell) = {.beyond = sides_past(cell), .blocked = false}; });
    extent.grown(1).for_each_cell([&](Cell cell) { survey(beliefs.map(), cell); });
    add_sources(beliefs.goal().candidates());
}

// Candidates outside the box reach its edge in a straight line. Some 16 of them stand for all.
void Field::add_sources(const std::vector<Cell>& candidates) {
    const auto add = [&](Cell cell, int cost) {
        if (spot(cell).blocked || cost >= spot(cell).source) return;
        spot(cell).source = cost;
        flood_.update(*this, box_.index(cell));
    };
    const Box inner = box();
    std::vector<Cell> outside;
    for (const Cell cell : candidates) inner.contains(cell) ? add(cell, 0) : outside.push_back(cell);

    const std::size_t stride = outside.size() / 16 + 1;
    for (const Direction side : directions) {
        inner.edge(side).for_each_cell([&](Cell cell) {
            int least = infinite;
            for (std::size_t n = stride / 2; n < outside.size(); n += stride) {
                if (inner.overhang(outside[n], side) <= 0) continue;
                const double down = (outside[n].row - cell.row) * costs_.step[0];
                const double across = (outside[n].column - cell.column) * costs_.step[1];
                least = std::min(least, static_cast<int>(std::sqrt(down * down + across * across)) +
                                            tolls_[sides_past(outside[n]) ^ spot(cell).beyond]);
            }
            add(cell, least);
        });
    }
}

void Field::wall_tried(const Map& map, Pose facing) {
    const Cell far = ahead(facing);
    stale_ = stale_ || !box().contains(Box{far, far}.grown(2));
    if (stale_) return;
    survey(map, far);
    if (!map.is_open(facing)) return;
    Box{far, far}.grown(1).for_each_cell([&](Cell cell) {
        const int node = box_.index(cell);
        const Spot before = spot(cell);
        if (before.blocked && cell != far) return;
        survey(map, cell);
        flood_.update(*this, node);
        if (spot(cell).is_door && !before.is_door) doors_.push(flood_.last_cost(node), node);
    });
}

void Field::advance() {
    const std::optional<int> node = flood_.advance(*this);
    if (node && spots_[static_cast<std::size_t>(*node)].is_door) doors_.push(flood_.last_cost(*node), *node);
}

int Field::settle(Cell cell, int limit) {
    while (!is_settled(cell) && flood_.level() < limit) advance();
    return lower_bound(cell);
}

int Field::nearest_door() {
    if (spots_.empty()) return 0;
    while (true) {
        const bool is_outdated =
            !doors_.empty() && (!spots_[static_cast<std::size_t>(doors_.top())].is_door ||
                                flood_.last_cost(doors_.top()) != doors_.least());
        if (is_outdated) {
            doors_.pop();
        } else if (doors_.least() > flood_.level()) {
            advance();
        } else {
            return doors_.least();
        }
    }
}

}  // namespace micromouse::agent
