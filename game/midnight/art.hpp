// The sprites in res/midnight, cut once. A user's --sprites sheet replaces none of them, because
// its 8x8 cells would not cover these hitboxes.
#pragma once

#include "engine/core/resources.hpp"
#include "game/midnight/hazard.hpp"

namespace game::midnight {

extern const engine::Resources resources;

// The cells of res/midnight/boy.txt. A walking pose is followed by its two strides.
enum class Pose { down = 0, blinking = 3, sideways = 4, cheering = 7, up = 8, hurt = 11 };
inline constexpr int boy_frame_count = 12;

// The boy and his sack, filling a box of `box_size`.
const engine::Sprite& get_boy_sprite(int box_size, int frame);

// The rows of res/midnight/ghosts.txt.
enum class Mood { calm, angry, laughing };
inline constexpr int hazard_frame_count = 4;

// `variant` is a ghost's Mood or a dasher's DasherState, and 0 for the other kinds.
const engine::Sprite& get_hazard_sprite(HazardKind kind, int frame, int variant = 0);

inline constexpr int candy_sprite_count = 4;
const engine::Sprite& get_candy_sprite(int index);

enum class Icon { arrow, chevron, candy, sparkle, heart };
const engine::Sprite& get_icon(Icon icon);

struct StreetArt {
    engine::Sprite lit_house;
    engine::Sprite dark_house;
    engine::Sprite tree;
    engine::Sprite ground;
    engine::Sheet decals;
    engine::Sprite hedge_top;
    engine::Sprite hedge_front;
};

const StreetArt& get_street_art(int street_index);

}  // namespace game::midnight
