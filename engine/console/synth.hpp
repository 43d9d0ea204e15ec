#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace engine {

inline constexpr int sample_rate = 22050;

// Turns notes written as text into mono samples. Throws, naming `path` and the line, if it cannot
// read them.
//
//     step 120                   the length of a step, in milliseconds
//     voice square 5 pluck       a wave, a volume from 1 to 9, and an envelope
//     c5 - e5 . | f#5 c5>c6 - -  a note, - to hold it, . to rest, > to slide; | is ignored
//
// The waves are square, pulse, triangle and noise. The envelopes are hold, fade (over the whole
// note) and pluck (quickly). Voices sound together, and a short one repeats to match the longest.
std::vector<std::int16_t> synthesize(std::string_view notes, std::string_view path = "notes");

}  // namespace engine
