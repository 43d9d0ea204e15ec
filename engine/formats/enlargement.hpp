#pragma once

#include "engine/formats/keyed_image.hpp"

namespace engine {

// Whether each pixel of the art was exported as a block of pixels.
struct Enlargement {
    enum class Kind {
        none,
        exact,     // by `factor`
        possible,  // it fits `factor`, but has too little detail to tell
        irregular  // by about `factor`: a fraction, or with a margin or spacing added afterwards
    };

    Kind kind = Kind::none;
    int factor = 1;
};

Enlargement measure_enlargement(const KeyedImage& image);

}  // namespace engine
