#include "engine/console/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"

namespace engine {
namespace {

constexpr float level_per_volume = 1000;  // three voices at volume 9 stay inside 16 bits
constexpr int max_step_ms = 10'000;
constexpr int max_sound_seconds = 600;
constexpr float ramp_samples = 60;  // a note with no ramp would click
constexpr float pluck_samples = 0.09F * sample_rate;

enum class Wave { square, pulse, triangle, noise };
constexpr std::array<std::string_view, 4> wave_names{"square", "pulse", "triangle", "noise"};

enum class Envelope { hold, fade, pluck };
constexpr std::array<std::string_view, 3> envelope_names{"hold", "fade", "pluck"};

struct Note {
    int first_step;
    int steps;
    float from_hertz;
    float to_hertz;
};

struct Voice {
    Wave wave;
    int volume;
    Envelope envelope;
    std::vector<Note> notes{};
    int steps = 0;
};

struct Composition {
    int step_samples = sample_rate / 8;
    std::vector<Voice> voices;
};

int parse_in_range(std::string_view word, std::string_view what, int low, int high) {
    const std::optional<int> number = parse_int(word);
    if (!number || *number < low || *number > high) {
        throw std::invalid_argument{
            concat(what, " must be from ", low, " to ", high, ", not '", word, "'")};
    }
    return *number;
}

std::size_t parse_choice(std::string_view word, std::string_view what,
                         std::span<const std::string_view> names) {
    const std::optional<std::size_t> index = find_name(names, word);
    if (!index) {
        throw std::invalid_argument{
            concat("unknown ", what, " '", word, "'; use ", list_choices(names))};
    }
    return *index;
}

float parse_pitch(std::string_view pitch) {
    static constexpr std::array<std::string_view, 12> names{"c",  "c#", "d",  "d#", "e",  "f",
                                                            "f#", "g",  "g#", "a",  "a#", "b"};
    const std::string_view name = pitch.substr(0, pitch.size() - 1);
    const std::optional<std::size_t> index = find_name(names, name);
    const std::optional<int> octave = parse_int(pitch.substr(name.size()));
    if (!index || !octave) {
        throw std::invalid_argument{
            concat("'", pitch, "' is not a note such as c5 or f#4, or one of - . |")};
    }
    const int above_a4 = 12 * (*octave - 4) + static_cast<int>(*index) - 9;
    return 440 * std::exp2(static_cast<float>(above_a4) / 12);
}

void read_step(std::string_view word, Voice& voice) {
    if (word == "|") {
        return;
    }
    if (word == "-" && !voice.notes.empty()) {
        voice.notes.back().steps = voice.steps + 1 - voice.notes.back().first_step;
    } else if (word != ".") {
        const std::size_t arrow = word.find('>');
        const float from = parse_pitch(word.substr(0, arrow));
        const float to =
            arrow == std::string_view::npos ? from : parse_pitch(word.substr(arrow + 1));
        voice.notes.push_back({voice.steps, 1, from, to});
    }
    ++voice.steps;
}

void read_line(const std::vector<std::string_view>& words, Composition& composition) {
    if (words[0] == "step" && words.size() == 2) {
        composition.step_samples =
            parse_in_range(words[1], "a step's milliseconds", 1, max_step_ms) * sample_rate / 1000;
    } else if (words[0] == "voice" && words.size() == 4) {
        composition.voices.push_back(
            {static_cast<Wave>(parse_choice(words[1], "wave", wave_names)),
             parse_in_range(words[2], "a volume", 1, 9),
             static_cast<Envelope>(parse_choice(words[3], "envelope", envelope_names))});
    } else if (words[0] == "step" || words[0] == "voice") {
        throw std::invalid_argument{"write 'step MILLISECONDS' or 'voice WAVE VOLUME ENVELOPE'"};
    } else if (composition.voices.empty()) {
        throw std::invalid_argument{"notes need a voice line before them"};
    } else {
        for (const std::string_view word : words) {
            read_step(word, composition.voices.back());
        }
    }
}

// A pulse whose edges take one sample to cross. Instant edges would alias at this sample rate.
float compute_pulse_sample(float phase, float width, float phase_per_sample) {
    const float inside = width / 2 - std::abs(phase - 0.5F);
    return std::clamp(inside / phase_per_sample, -1.0F, 1.0F) + 1 - 2 * width;
}

float compute_wave_sample(Wave wave, int cycle, float phase, float phase_per_sample) {
    switch (wave) {
        case Wave::square: return compute_pulse_sample(phase, 0.5F, phase_per_sample);
        case Wave::pulse: return 0.8F * compute_pulse_sample(phase, 0.25F, phase_per_sample);
        case Wave::triangle: return 4 * std::abs(phase - 0.5F) - 1;
        case Wave::noise: break;
    }
    return static_cast<float>(scatter(cycle, static_cast<int>(phase * 4), 201) - 100) / 100;
}

float compute_envelope_gain(Envelope envelope, float age, float length) {
    const float ramp = std::min({age / ramp_samples, (length - age) / ramp_samples, 1.0F});
    switch (envelope) {
        case Envelope::fade: return ramp * (1 - age / length);
        case Envelope::pluck: return ramp * pluck_samples / (pluck_samples + 3 * age);
        case Envelope::hold: break;
    }
    return ramp;
}

void mix_note(const Voice& voice, const Note& note, std::span<std::int16_t> samples) {
    const auto length = static_cast<float>(samples.size());
    const float slide = std::pow(note.to_hertz / note.from_hertz, 1 / length);
    const float level = level_per_volume * static_cast<float>(voice.volume);
    float phase_per_sample = note.from_hertz / sample_rate;
    float phase = 0;
    float age = 0;
    int cycle = 0;
    for (std::int16_t& sample : samples) {
        const float value = level * compute_envelope_gain(voice.envelope, age, length) *
                            compute_wave_sample(voice.wave, cycle, phase, phase_per_sample);
        sample = static_cast<std::int16_t>(
            std::clamp(sample + static_cast<int>(value), INT16_MIN, INT16_MAX));
        phase += phase_per_sample;
        if (phase >= 1) {
            phase -= 1;
            ++cycle;
        }
        phase_per_sample *= slide;
        ++age;
    }
}

}  // namespace

std::vector<std::int16_t> synthesize(std::string_view notes, std::string_view path) {
    Composition composition;
    for (const Line& line : list_content_lines(notes)) {
        try {
            read_line(split_words(line.text), composition);
        } catch (const std::invalid_argument& error) {
            throw std::runtime_error{concat(path, ':', line.number, ": ", error.what())};
        }
    }

    int steps = 0;
    for (const Voice& voice : composition.voices) {
        steps = std::max(steps, voice.steps);
    }
    const auto step_samples = static_cast<std::size_t>(composition.step_samples);
    if (steps * std::int64_t{composition.step_samples} > max_sound_seconds * sample_rate) {
        throw std::runtime_error{
            concat(path, ": the sound is over the limit of ", max_sound_seconds, " seconds")};
    }
    std::vector<std::int16_t> samples(steps * step_samples);
    for (const Voice& voice : composition.voices) {
        for (const Note& note : voice.notes) {
            for (int step = note.first_step; step + note.steps <= steps; step += voice.steps) {
                mix_note(
                    voice, note,
                    std::span{samples}.subspan(step * step_samples, note.steps * step_samples));
            }
        }
    }
    return samples;
}

}  // namespace engine
