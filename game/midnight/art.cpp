#include "game/midnight/art.hpp"

#include <utility>

#include "engine/core/text.hpp"

namespace game::midnight {

using namespace engine;

namespace {

// Every frame of the boy in front of every sack, in the order of the tiers.
std::vector<Sprite> compose_boy_sprites() {
    std::vector<Sprite> sprites;
    for (int tier_index = 0; tier_index < std::ssize(sack_tiers); ++tier_index) {
        const int size = sack_tiers[tier_index].box_size;
        for (int frame = 0; frame < boy_frame_count; ++frame) {
            const Sprite& boy = resources.get_sprite("boy", frame);
            const Point corner{size - boy.width(), size - boy.height()};
            Canvas picture{size, size, colour::transparent};
            if (tier_index > 0) {
                picture.sprite(resources.get_sprite("sacks", tier_index - 1, {16, 16}), 0, 0);
                picture.silhouette(boy, corner.x - 1, corner.y, colour::black);
                picture.silhouette(boy, corner.x, corner.y - 1, colour::black);
            }
            picture.sprite(boy, corner.x, corner.y);
            sprites.emplace_back(picture, picture.bounds());
        }
    }
    return sprites;
}

StreetArt cut_street_art(int street_index) {
    constexpr Rect house{0, 0, 40, 24};
    const Canvas art = resources.load_art(concat("streets/street", street_index + 1).c_str());
    Canvas dark_art = art;
    for_each_pixel(house, [&](Point pixel) {
        if (art.at(pixel.x, pixel.y) == colour::yellow) {
            dark_art.pixel(pixel.x, pixel.y, colour::navy);
        }
    });
    return {.lit_house = {art, house},
            .dark_house = {dark_art, house},
            .tree = {art, {40, 0, 16, 24}},
            .ground = {art, {56, 0, 16, 24}},
            .decals = {art, {16, 8}, {72, 0, 16, 24}},
            .hedge_top = {art, {88, 0, 8, 8}},
            .hedge_front = {art, {88, 8, 8, 8}}};
}

}  // namespace

const Sprite& get_boy_sprite(int box_size, int frame) {
    static const std::vector<Sprite> sprites = compose_boy_sprites();
    static const Sheet& ducking = resources.get_sheet("duck", {duck_box_size, duck_box_size});
    if (box_size == duck_box_size) {
        return ducking.at(frame % 4 % 3);
    }
    return sprites[(box_size - sack_tiers.front().box_size) / 2 * boy_frame_count + frame];
}

const Sprite& get_hazard_sprite(HazardKind kind, int frame, int variant) {
    constexpr int first_dasher_row = 3;
    static const std::array sheets{
        &resources.get_sheet("king", {24, 28}),   &resources.get_sheet("round_ghost", {16, 16}),
        &resources.get_sheet("ghosts", {10, 10}), &resources.get_sheet("ghosts", {10, 10}),
        &resources.get_sheet("bat", {12, 6}),     &resources.get_sheet("flame", {6, 6})};
    return sheets[std::to_underlying(kind)]->at(
        frame % hazard_frame_count, variant + (kind == HazardKind::dasher ? first_dasher_row : 0));
}

const Sprite& get_candy_sprite(int index) {
    static const Sheet& sheet = resources.get_sheet("candies");
    return sheet.at(index % candy_sprite_count);
}

const Sprite& get_icon(Icon icon) {
    static const Sheet& sheet = resources.get_sheet("icons");
    return sheet.at(std::to_underlying(icon));
}

const StreetArt& get_street_art(int street_index) {
    static const std::vector<StreetArt> streets = [] {
        std::vector<StreetArt> result;
        result.reserve(street_count);
        for (int index = 0; index < street_count; ++index) {
            result.push_back(cut_street_art(index));
        }
        return result;
    }();
    return streets[street_index];
}

}  // namespace game::midnight
