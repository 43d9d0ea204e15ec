#pragma once

#include "engine/core/canvas.hpp"
#include "tools/hitbox-audit/audit.hpp"

namespace hitbox_audit {

// The picture for --map, in the audit's palette: a panel each for the full boxes, the recommended
// inset and the best boxes, over a legend and the frames of each animation.
engine::Canvas draw_poster(const Audit& audit);

}  // namespace hitbox_audit
