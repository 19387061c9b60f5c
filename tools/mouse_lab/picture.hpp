// A decision of the mouse, drawn.
#pragma once

#include "tools/mouse_lab/decision.hpp"

namespace lab {

/// An SVG of the cells near the mouse, in its own frame: the map, the candidates, the field and the options.
std::string picture_of(const Decision& decision);

}  // namespace lab
