#include "dungeon_dp/reader/lines.hpp"

#include <algorithm>

#include "dungeon_dp/reader/fields.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace cave {

void refuse_line(const Source& source, std::int64_t line, const std::string& cause) {
    throw shared::BadInput(source.name() + ":" + std::to_string(line) + ": " + cause);
}

Lines::Lines(Source& source, Order order)
    : source_(source), order_(order), block_(order == Order::top_down ? 0 : source.block_count()) {}

std::optional<std::string_view> Lines::next() {
    while (const std::optional<std::string_view> line = next_as_saved()) {
        if (const std::string_view text = trimmed(*line); !text.empty()) return text;
    }
    return std::nullopt;
}

std::optional<std::string_view> Lines::next_as_saved() {
    constexpr std::size_t longest_line = 64'000'000;
    if (finished_) return std::nullopt;
    ++number_;
    if (piece_ + 1 < pieces_.size()) return pieces_[piece_++];

    if (order_ == Order::top_down) joined_.clear();
    room_ = joined_.size();
    while (piece_ + 1 == pieces_.size()) {
        const std::string_view part = join(pieces_.back());
        if (part.size() > longest_line) throw BadLine("the line is longer than the limit of 64 MB");
        if (look_ && part.size() > watched_size_ && part.size() - pieces_.back().size() <= watched_size_)
            look_(part);
        finished_ = !split_next_block();
        if (finished_) return part;
    }
    return join(pieces_[piece_++]);
}

bool Lines::split_next_block() {
    if (order_ == Order::bottom_up && block_ == 0) return false;
    const auto block = source_.text(order_ == Order::top_down ? block_++ : --block_);
    if (!block) return false;
    std::string_view text = *block;
    if (after_cr_ && text.starts_with('\n')) text.remove_prefix(1);  // a CRLF that two blocks share
    after_cr_ = order_ == Order::top_down && text.ends_with('\r');

    pieces_ = shared::split_lines(text);
    if (text.empty() || text.back() == '\n' || text.back() == '\r') pieces_.emplace_back("");
    if (order_ == Order::bottom_up) std::reverse(pieces_.begin(), pieces_.end());
    piece_ = 0;
    return true;
}

std::string_view Lines::join(std::string_view piece) {
    if (order_ == Order::top_down) return joined_.append(piece);
    if (room_ < piece.size()) {
        const std::size_t more = std::max(piece.size(), joined_.size() / 2);
        joined_.insert(0, more, ' ');
        room_ += more;
    }
    room_ -= piece.size();
    piece.copy(&joined_[room_], piece.size());
    return std::string_view(joined_).substr(room_);
}

}  // namespace cave
