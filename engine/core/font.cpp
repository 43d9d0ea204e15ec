#include "engine/core/font.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/core/resources.hpp"
#include "engine/core/text.hpp"

namespace engine {

extern const Resources core_resources;  // res/core

namespace {

constexpr int space_width = 3;

}  // namespace

Font::Font(std::string_view description) {
    const std::vector<Line> lines = list_content_lines(description);
    for (std::size_t at = 0; at + glyph_height < lines.size(); at += glyph_height + 1) {
        const std::vector<std::string_view> names = split_words(lines[at].text);
        std::vector<Glyph> glyphs(names.size());
        for (int y = 0; y < glyph_height; ++y) {
            const std::vector<std::string_view> rows = split_words(lines[at + 1 + y].text);
            if (rows.size() != names.size()) {
                throw std::runtime_error{
                    concat("font, line ", lines[at + 1 + y].number, ": a glyph is missing")};
            }
            for (std::size_t i = 0; i < rows.size(); ++i) {
                glyphs[i].advance = static_cast<int>(rows[i].size()) + 1;
                for (std::size_t x = 0; x < rows[i].size(); ++x) {
                    glyphs[i].columns.at(x) |=
                        static_cast<std::uint8_t>(static_cast<int>(rows[i][x] == '@') << y);
                }
            }
        }
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (names[i].size() == 1) {
                ascii_.at(names[i].front()) = glyphs[i];
            } else {
                symbols_.emplace_back(names[i], glyphs[i]);
            }
        }
    }
    ascii_[' '].advance = space_width;
    const Glyph unknown = ascii_['?'];
    std::ranges::replace(ascii_, 0, unknown, &Glyph::advance);
}

inline const Font::Glyph& Font::take_glyph(std::string_view& text) const {
    const auto first = static_cast<unsigned char>(text.front());
    if (first >= ascii_.size()) {
        return take_symbol(text);
    }
    text.remove_prefix(1);
    return ascii_[first];
}

const Font::Glyph& Font::take_symbol(std::string_view& text) const {
    const std::string_view character = get_first_character(text);
    text.remove_prefix(character.size());
    const auto found = std::ranges::find_if(
        symbols_, [character](const auto& symbol) { return symbol.first == character; });
    return found == symbols_.end() ? ascii_['?'] : found->second;
}

int Font::lay_out(std::string_view& text, Columns& columns) const {
    int width = 0;
    while (!text.empty() && width + octet_size + vector_size <= std::ssize(columns)) {
        const Glyph& glyph = take_glyph(text);
        store_octet(&columns[width], load_octet(glyph.columns.data()));
        width += glyph.advance;
    }
    std::fill_n(&columns[width], vector_size, 0);
    return width;
}

int Font::measure_width(std::string_view text) const {
    int width = 0;
    while (!text.empty()) {
        width += take_glyph(text).advance;
    }
    return std::max(width - 1, 0);
}

const Font& get_built_in_font() {
    static const Font font{core_resources.get("font").text};
    return font;
}

}  // namespace engine
