#include "dungeon_dp/reader/source.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "shared/files.hpp"
#include "shared/program.hpp"
#include "shared/text.hpp"

namespace cave {

Source::Source(const std::string& path) : name_(shared::input_name(path)), pipe_(shared::open_input(path)) {
    if (shared::is_regular_input(path) && pipe_->tellg() == 0) {
        file_ = std::move(pipe_);
        size_ = file_->seekg(0, std::ios::end).tellg();
    }
    convert_utf16();
}

Source::Source(std::string name, std::unique_ptr<std::istream> pipe, std::size_t block_size)
    : name_(std::move(name)), block_size_(block_size), pipe_(std::move(pipe)) {
    convert_utf16();
}

void Source::read(std::int64_t offset, std::size_t count, std::string& bytes) {
    while (!is_whole() && size_ <= offset + static_cast<std::int64_t>(count)) keep_block();
    count = std::min(count, static_cast<std::size_t>(size_ - offset));
    if (file_) {
        shared::read_bytes(file_->seekg(offset), count, bytes, name_);
        if (bytes.size() != count) throw std::runtime_error(name_ + ": changed while it was being read");
        return;
    }
    for (bytes.clear(); bytes.size() < count;) {
        const std::size_t at = static_cast<std::size_t>(offset) + bytes.size();
        bytes.append(kept_[at / usual_block_size], at % usual_block_size, count - bytes.size());
    }
}

void Source::keep_block() {
    shared::read_bytes(*pipe_, usual_block_size, kept_.emplace_back(), name_);
    size_ += std::ssize(kept_.back());
    if (pipe_->eof()) pipe_.reset();
}

void Source::convert_utf16() {
    std::string bytes;
    read(0, 2, bytes);
    if (!shared::is_utf16(bytes)) return;
    while (!is_whole() && size_ <= std::int64_t{max_text}) keep_block();
    if (!is_whole())
        throw shared::BadInput(name_ +
                               ": a pipe may bring 64 MB of UTF-16; name the file, or save it as UTF-8");
    read(0, static_cast<std::size_t>(size_), bytes);
    kept_.clear();
    bytes = shared::to_text(std::move(bytes), name_);
    size_ = std::ssize(bytes);
    file_ = std::make_unique<std::istringstream>(std::move(bytes));
}

}  // namespace cave
