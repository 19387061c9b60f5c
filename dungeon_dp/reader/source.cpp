#include "dungeon_dp/reader/source.hpp"

#include <algorithm>
#include <cassert>
#include <cstdio>
#include <limits>
#include <stdexcept>
#include <utility>

namespace cave {
namespace {

constexpr std::size_t last_block = std::numeric_limits<std::size_t>::max();

/// Like fseek and then ftell, whose offsets have only 32 bits on Windows. Negative on failure.
std::int64_t seek(std::FILE* file, std::int64_t offset, int origin) {
#ifdef _WIN32
    return _fseeki64(file, offset, origin) == 0 ? _ftelli64(file) : -1;
#else
    return fseeko(file, offset, origin) == 0 ? ftello(file) : -1;
#endif
}

}  // namespace

Source::Source(const std::string& path)
    : name_(path == "-" ? "stdin" : path),
      file_(shared::open_input(path)),
      is_regular_(shared::is_regular_file(file_.get())) {
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);  // whole blocks need no buffer in between
    if (is_regular_) {
        first_byte_ = seek(file_.get(), 0, SEEK_CUR);
        size_ = static_cast<std::uint64_t>(
            std::max<std::int64_t>(seek(file_.get(), 0, SEEK_END) - first_byte_, 0));
    }
    encoding_ = shared::detect_encoding(raw_block(0));
}

Source::Source(std::string name, std::string_view bytes, std::size_t block_size)
    : name_(std::move(name)),
      block_size_(block_size),
      size_(bytes.size()),
      encoding_(shared::detect_encoding(bytes)) {
    assert(block_size >= 8 && block_size % 4 == 0);
    for (std::size_t at = 0; at < bytes.size(); at += block_size)
        kept_.emplace_back(bytes.substr(at, raw_size()));
}

std::size_t Source::block_count() {
    keep_up_to(last_block);
    return static_cast<std::size_t>((size_ + block_size_ - 1) / block_size_);
}

std::uint64_t Source::code_units() {
    keep_up_to(last_block);
    return size_ / encoding_.unit;
}

std::optional<std::string_view> Source::text(std::size_t index) {
    const std::string_view bytes = own_characters(index);
    if (std::uint64_t{index} * block_size_ >= size_) return std::nullopt;
    decoder_ = shared::Decoder(encoding_);
    return decoder_.finish(bytes);
}

std::string_view Source::block(std::size_t index) {
    block_.clear();
    shared::append_utf8(block_, own_characters(index), encoding_);
    return block_;
}

/// A character that two blocks share goes to the first.
std::string_view Source::own_characters(std::size_t index) {
    std::string_view bytes = raw_block(index);
    const std::size_t end = std::min(bytes.size(), block_size_);
    bytes = bytes.substr(0, end + shared::overhang(bytes.substr(end), encoding_));
    return bytes.substr(index == 0 ? encoding_.mark : shared::overhang(bytes, encoding_));
}

std::string_view Source::raw_block(std::size_t index) {
    if (!is_regular_) {
        keep_up_to(index);
        return index < kept_.size() ? kept_[index] : std::string_view();
    }
    const std::uint64_t offset = std::uint64_t{index} * block_size_;
    if (offset >= size_) return {};
    raw_.resize(static_cast<std::size_t>(std::min<std::uint64_t>(raw_size(), size_ - offset)));
    if (seek(file_.get(), first_byte_ + static_cast<std::int64_t>(offset), SEEK_SET) < 0 ||
        shared::read_bytes(file_.get(), raw_, name_) != raw_.size())
        throw std::runtime_error(name_ + ": changed while it was being read");
    return raw_;
}

void Source::keep_up_to(std::size_t index) {
    while (is_pipe() && kept_.size() <= index) {
        std::string bytes = kept_.empty() ? "" : kept_.back().substr(block_size_);
        const std::size_t known = bytes.size();
        bytes.resize(raw_size());
        const std::size_t count = shared::read_bytes(file_.get(), std::span(bytes).subspan(known), name_);
        bytes.resize(known + count);
        size_ += count;
        if (bytes.size() <= block_size_) file_.reset();
        kept_.push_back(std::move(bytes));
    }
}

}  // namespace cave
