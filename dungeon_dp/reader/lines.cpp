#include "dungeon_dp/reader/lines.hpp"

#include <algorithm>

#include "dungeon_dp/reader/fields.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace cave {

void refuse_line(const Source& source, std::int64_t line, const std::string& cause) {
    throw shared::BadInput(source.name() + ":" + std::to_string(line) + ": " + cause);
}

Lines::Lines(Source& source, Place first, Order order)
    : source_(source),
      order_(order),
      begin_(first.offset),
      end_(order == Order::top_down ? INT64_MAX : source.size()),
      block_size_(source.block_size()),
      place_{first.offset, first.line - 1} {}

void Lines::next() {
    raw_ = {};
    while (raw_.empty()) {
        ++place_.line;
        while (ahead_.empty()) {
            if (!read_block()) return;
        }
        if (place_.line > 10'000'000) throw BadLine("the file is past the limit of 10,000,000 lines");
        saved_ = ahead_.back();
        ahead_.pop_back();
        place_.offset = block_offset_ + (saved_.data() - block_.data());
        raw_ = trimmed(saved_);
        if (raw_.empty()) count_skipped();
    }
}

void Lines::skip() {
    count_skipped();
    next();
}

std::string Lines::text() const {
    if (raw_.find('\0') != std::string_view::npos) throw BadLine(shared::zero_byte_fault);
    std::string text = shared::plain(raw_);
    text.resize(trimmed(text).size());
    return text;
}

void Lines::count_skipped() {
    skipped_ += saved_.size() + 1;
    if (skipped_ > max_text) throw BadLine("the blank lines and comments are past the limit of 64 MB");
}

/// The line that a block's far end may cut is left for the next block, which is larger if no other fitted.
bool Lines::read_block() {
    if (begin_ >= end_) return false;
    const std::int64_t count = std::min(static_cast<std::int64_t>(block_size_), end_ - begin_);
    block_offset_ = order_ == Order::top_down ? begin_ : end_ - count;
    source_.read(block_offset_, static_cast<std::size_t>(count), block_);
    ahead_ = shared::split_lines(block_);
    if (block_.size() < block_size_) {
        begin_ = end_;
    } else if (ahead_.size() == 1) {
        if (block_size_ >= max_text) throw BadLine("the line is longer than the limit of 64 MB");
        block_size_ *= 2;
        ahead_.clear();
    } else if (order_ == Order::top_down) {
        begin_ = block_offset_ + (ahead_.back().data() - block_.data());
        ahead_.pop_back();
    } else {
        end_ = block_offset_ + (ahead_[1].data() - block_.data());
        ahead_.erase(ahead_.begin());
    }
    if (order_ == Order::top_down) std::reverse(ahead_.begin(), ahead_.end());
    return true;
}

}  // namespace cave
