#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/octet.hpp"

namespace engine {

inline constexpr int glyph_height = 6;  // five rows, and one for the tails of g, j, p, q and y
inline constexpr int line_height = 7;

// A proportional pixel font. res/core/font.txt shows the format.
class Font {
public:
    // A byte for each column of pixels, with bit 0 as the top row.
    using Columns = std::array<std::uint8_t, 256>;

    // The description must outlive the font.
    explicit Font(std::string_view description);

    // Moves as many characters as fit from the front of `text` into `columns`. Returns their width,
    // with the gap that follows each one. Sixteen more columns can be read, and are blank.
    int lay_out(std::string_view& text, Columns& columns) const;

    int measure_width(std::string_view text) const;

private:
    struct Glyph {
        std::array<std::uint8_t, octet_size> columns{};
        int advance = 0;
    };

    const Glyph& take_glyph(std::string_view& text) const;
    const Glyph& take_symbol(std::string_view& text) const;

    std::array<Glyph, 128> ascii_{};
    std::vector<std::pair<std::string_view, Glyph>> symbols_;
};

const Font& get_built_in_font();

inline int text_width(std::string_view text) {
    return get_built_in_font().measure_width(text);
}

}  // namespace engine
