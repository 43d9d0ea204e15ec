#pragma once

#include <memory>
#include <string_view>

namespace engine {

// Plays notes in the synthesizer's format. With no sound device it does nothing, and says nothing.
// The notes must outlive the speaker, and volumes run from 0 to 1.
class Speaker {
public:
    Speaker();
    ~Speaker();

    // `semitones` raises the pitch.
    void play_effect(std::string_view notes, float volume, int semitones);

    // Loops the tune. Other notes start it afresh, and a volume of 0 pauses it.
    void set_tune(std::string_view notes, float volume);

private:
    struct Implementation;
    std::unique_ptr<Implementation> implementation_;  // null with no device
};

}  // namespace engine
