// UTF-8 text taken apart, for whatever must count or line up characters.
#pragma once

#include <string>
#include <string_view>

namespace micromouse {

/// A byte that is part of no character is read as Latin-1.
std::u32string characters(std::string_view text);

}  // namespace micromouse
