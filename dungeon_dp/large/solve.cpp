#include "dungeon_dp/large/solve.hpp"

#include <algorithm>

#include "dungeon_dp/large/border.hpp"
#include "dungeon_dp/large/recurrence.hpp"
#include "dungeon_dp/large/trail.hpp"

namespace cave {
namespace {

/// Nothing tells whether a file has an I until it turns up. So the climb sets out under the border rule,
/// and begins afresh at I if that is where the path must start.
class Climb {
public:
    Climb(const Header& header, StartRule rule, Hp starting_hp)
        : header_(header),
          rule_(rule),
          starting_hp_(starting_hp),
          best_(static_cast<std::size_t>(header.columns), dead),
          trail_(header) {}

    void take(const RowInCave& place) {
        if (place.row.entrance && rule_ == StartRule::entrance) start_at({place.index, *place.row.entrance});
        if (exit_) return;  // no path to F crosses a row above it

        if (!entrance_) offer_border_starts(place);
        climb_row(place.row.gains, best_, trail_.from_right());
        trail_.keep_row();
        if (!entrance_) carry_origins();

        if (place.row.exit) reach_exit({place.index, *place.row.exit});
    }

    Solution solution() const {
        const StartRule applied = entrance_ ? StartRule::entrance : StartRule::border;
        if (hp_left_ == dead) return {applied, std::nullopt, {}};
        return {applied, hp_left_, trail_.path(start_, *exit_)};
    }

private:
    void start_at(Cell entrance) {
        entrance_ = entrance;
        hp_left_ = dead;
        std::fill(best_.begin(), best_.end(), dead);
        offer_start(best_[static_cast<std::size_t>(entrance.column)], starting_hp_);
    }

    void offer_border_starts(const RowInCave& place) {
        origins_.resize(best_.size());
        find_border_starts(place, starts_);
        for (const std::size_t column : starts_) {
            const int number = place.index * header_.columns + static_cast<int>(column);
            if (offer_start(best_[column], starting_hp_)) origins_[column] = number;
        }
    }

    /// One bit cannot also say "the path starts here", so each column remembers where its path began.
    void carry_origins() {
        const std::span<const std::uint8_t> from_right = trail_.from_right();
        const std::span<int> origins = origins_;
        int right = 0;
        for (std::size_t column = origins.size(); column-- > 0;) {
            const int below = origins[column];
            origins[column] = right = from_right[column] != 0 ? right : below;
        }
    }

    void reach_exit(Cell exit) {
        const auto column = static_cast<std::size_t>(exit.column);
        exit_ = exit;
        hp_left_ = best_[column];
        start_ = entrance_ ? *entrance_
                           : Cell{origins_[column] / header_.columns, origins_[column] % header_.columns};
    }

    Header header_;
    StartRule rule_;
    Hp starting_hp_;

    std::vector<Hp> best_;
    Trail trail_;
    std::vector<std::size_t> starts_;
    std::vector<int> origins_;  // cells, numbered row by row

    std::optional<Cell> entrance_;
    std::optional<Cell> exit_;
    Cell start_;
    Hp hp_left_ = dead;
};

}  // namespace

Solution solve_large(CaveFile& file, StartRule rule, Hp starting_hp) {
    Climb climb(file.header(), rule, starting_hp);
    file.sweep(Order::bottom_up, [&](const RowInCave& place) { climb.take(place); });
    return climb.solution();
}

}  // namespace cave
