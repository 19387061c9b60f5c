#include "dungeon_dp/reader/lines.hpp"

#include <algorithm>

#include "shared/text.hpp"

namespace cave {

Lines::Lines(Source& source, Order order)
    : source_(source), order_(order), block_(order == Order::top_down ? 0 : source.block_count()) {}

std::optional<std::string_view> Lines::next() {
    constexpr std::size_t longest_line = 64'000'000;
    if (finished_) return std::nullopt;
    ++number_;
    while (piece_ + 1 == pieces_.size()) {
        unfinished_size_ += unfinished_.emplace_back(pieces_.back()).size();
        if (unfinished_size_ > longest_line) throw BadLine("the line is longer than the limit of 64 MB");
        finished_ = !split_next_block();
        if (finished_) return joined_with("");
    }
    const std::string_view piece = pieces_[piece_++];
    return unfinished_.empty() ? piece : joined_with(piece);
}

bool Lines::split_next_block() {
    if (order_ == Order::bottom_up && block_ == 0) return false;
    std::string_view text = source_.block(order_ == Order::top_down ? block_++ : --block_);
    if (text.empty()) return false;
    if (after_cr_ && text.starts_with('\n')) text.remove_prefix(1);  // a CRLF that two blocks share
    after_cr_ = order_ == Order::top_down && text.ends_with('\r');

    pieces_ = shared::split_lines(text);
    if (text.empty() || text.back() == '\n' || text.back() == '\r') pieces_.emplace_back("");
    if (order_ == Order::bottom_up) std::reverse(pieces_.begin(), pieces_.end());
    piece_ = 0;
    return true;
}

std::string_view Lines::joined_with(std::string_view last_piece) {
    unfinished_.emplace_back(last_piece);
    if (order_ == Order::bottom_up) std::reverse(unfinished_.begin(), unfinished_.end());
    joined_.clear();
    joined_.reserve(unfinished_size_ + last_piece.size());
    for (const std::string& piece : unfinished_) joined_ += piece;
    unfinished_.clear();
    unfinished_size_ = 0;
    return joined_;
}

}  // namespace cave
