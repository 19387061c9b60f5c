#include "dungeon_dp/reader/source.hpp"

#include <algorithm>
#include <cassert>
#include <cstdio>
#include <filesystem>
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
    : name_(path == "-" ? "stdin" : path), file_(shared::open_input(path)) {
    std::setvbuf(file_.get(), nullptr, _IONBF, 0);  // whole blocks need no buffer in between
    std::error_code ignored;
    is_regular_ =
        std::filesystem::is_regular_file(shared::native_path(path == "-" ? "/dev/stdin" : path), ignored);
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
        kept_.emplace_back(bytes.substr(at, block_size));
}

std::size_t Source::block_count() {
    keep_up_to(last_block);
    return static_cast<std::size_t>((size_ + block_size_ - 1) / block_size_);
}

std::uint64_t Source::code_units() {
    keep_up_to(last_block);
    return size_ / encoding_.unit;
}

std::string_view Source::block(std::size_t index) {
    std::string_view bytes = raw_block(index);
    if (index == 0) bytes.remove_prefix(encoding_.mark);
    if (encoding_.unit == 1) return bytes;
    std::string whole(bytes.substr(index == 0 ? 0 : shared::overhang(bytes, encoding_)));
    bytes = raw_block(index + 1);
    whole += bytes.substr(0, shared::overhang(bytes, encoding_));
    decoded_.clear();
    shared::append_utf8(decoded_, whole, encoding_);
    return decoded_;
}

std::string_view Source::raw_block(std::size_t index) {
    if (!is_regular_) {
        keep_up_to(index);
        return index < kept_.size() ? kept_[index] : std::string_view();
    }
    const std::uint64_t offset = std::uint64_t{index} * block_size_;
    if (offset >= size_) return {};
    const auto count = static_cast<std::size_t>(std::min<std::uint64_t>(block_size_, size_ - offset));
    const bool found = seek(file_.get(), first_byte_ + static_cast<std::int64_t>(offset), SEEK_SET) >= 0;
    read_into(raw_, count);
    if (!found || raw_.size() != count) throw std::runtime_error(name_ + ": changed while it was being read");
    return raw_;
}

void Source::read_into(std::string& bytes, std::size_t count) {
    bytes.resize(count);
    bytes.resize(shared::read_bytes(file_.get(), bytes, name_));
}

void Source::keep_up_to(std::size_t index) {
    while (!is_regular_ && file_ && kept_.size() <= index) {
        read_into(kept_.emplace_back(), block_size_);
        size_ += kept_.back().size();
        if (kept_.back().size() < block_size_) file_.reset();
    }
}

}  // namespace cave
