// The fuzzer's entry to the image readers and grid detection. The seed files choose the reader.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/formats/grid_detection.hpp"
#include "engine/formats/image_reader.hpp"

namespace test {

inline void fuzz_image(std::string_view bytes) {
    const engine::Image image = engine::decode_image(bytes, "fuzz");
    const auto is_rectangular = [&image](const auto& rows) {
        return std::ssize(rows) == image.height &&
               std::ranges::all_of(rows, [&](auto& row) { return std::ssize(row) == image.width; });
    };
    if (!is_rectangular(image.rows) ||
        (!image.index_rows.empty() && !is_rectangular(image.index_rows)) ||
        image.width % image.frame_count != 0 ||
        image.width * image.height > engine::max_sheet_pixels) {
        std::abort();
    }
    if (image.width * image.height <= 1024) {
        engine::KeyedImage keyed{image, "fuzz", std::nullopt};
        const auto detected = detect_grid(keyed);
        const engine::Rect first = detected ? detected->grid.get_cell(0) : engine::Rect{};
        if (overlap_of(first, keyed.get_bounds()) != first) {
            std::abort();
        }
    }
}

}  // namespace test
