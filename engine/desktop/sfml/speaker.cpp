#include "engine/desktop/sfml/speaker.hpp"

#include <SFML/System/Err.hpp>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <optional>
#include <sstream>

#include "engine/console/synth.hpp"
#include "engine/core/text.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/sfml/versions.hpp"

namespace engine {
namespace {

constexpr std::size_t effect_channel_count = 8;

// OpenAL 1.19 pins its PulseAudio stream to one output, so that sound stays on the speakers when
// headphones are connected. Only a configuration file changes that. A user's ALSOFT_CONF is kept.
void open_with_movable_stream(const std::function<void()>& open_device) {
    const auto close_file = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close_file)> file{std::tmpfile()};
    if (!file || std::getenv("ALSOFT_CONF") != nullptr) {
        open_device();
        return;
    }
    std::fputs("[pulse]\nallow-moves = true\n", file.get());
    std::fflush(file.get());
    setenv("ALSOFT_CONF", concat("/dev/fd/", fileno(file.get())).c_str(), 0);
    open_device();
    unsetenv("ALSOFT_CONF");
}

}  // namespace

// Whole buffers, never an sf::SoundStream, which spins a core when there is no device.
struct Speaker::Implementation {
    // SFML closes the device when its last sound goes, so this one holds it open.
    sf::SoundBuffer empty_buffer;
    sf::Sound device_holder{empty_buffer};

    // A map, because a playing sound points at its buffer, which must not move.
    std::map<const char*, sf::SoundBuffer> effects;
    std::array<std::optional<sf::Sound>, effect_channel_count> channels;
    std::size_t next_channel = 0;

    std::string_view tune_notes;
    float tune_volume = 0;
    sf::SoundBuffer tune_buffer;
    std::optional<sf::Sound> tune;
};

// SFML reports a missing device only on its error stream, and ALSA prints dozens of lines.
Speaker::Speaker() {
    std::ostringstream error_output;
    std::streambuf* const previous_buffer = sf::err().rdbuf(error_output.rdbuf());
    run_with_stderr_muted([&] {
        open_with_movable_stream([&] { implementation_ = std::make_unique<Implementation>(); });
        for (const char* const failure : {"Failed to open the audio device",
                                          "Failed to create the audio context", "NULL audio"}) {
            if (error_output.str().contains(failure)) {
                implementation_.reset();
            }
        }
    });
    sf::err().rdbuf(previous_buffer);
}

Speaker::~Speaker() = default;

void Speaker::play_effect(std::string_view notes, float volume, int semitones) {
    if (!implementation_ || volume <= 0) {
        return;
    }
    const auto [effect, is_new] = implementation_->effects.try_emplace(notes.data());
    if (is_new && !load_samples(effect->second, synthesize(notes))) {
        return;
    }
    sf::Sound& sound =
        implementation_->channels[implementation_->next_channel++ % effect_channel_count].emplace(
            effect->second);
    sound.setVolume(100 * volume);
    sound.setPitch(std::exp2(static_cast<float>(semitones) / 12));
    sound.play();
}

void Speaker::set_tune(std::string_view notes, float volume) {
    if (!implementation_) {
        return;
    }
    Implementation& state = *implementation_;
    if (notes.data() != state.tune_notes.data() && volume > 0) {
        state.tune.reset();
        state.tune_notes = notes;
        state.tune_volume = 0;
        if (load_samples(state.tune_buffer, synthesize(notes))) {
            enable_looping(state.tune.emplace(state.tune_buffer));
        }
    }
    if (state.tune && volume != state.tune_volume) {
        state.tune->setVolume(100 * volume);
        if (volume <= 0) {
            state.tune->pause();
        } else if (state.tune_volume <= 0) {
            state.tune->play();
        }
        state.tune_volume = volume;
    }
}

}  // namespace engine
