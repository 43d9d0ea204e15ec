#include "engine/console/sounds.hpp"

#include "engine/console/resources.hpp"
#include "engine/core/text.hpp"

namespace engine {

namespace {

// The steps of a major chord, so that the sounds of a chain agree with each other.
constexpr std::array chain_semitones{0, 0, 4, 7, 12, 16};

std::string_view get_sound_name(EventKind kind) {
    switch (kind) {
        case EventKind::collect: return "collect";
        case EventKind::graze: return "graze";
        case EventKind::pop: return "pop";
        case EventKind::pass: return "pass";
        case EventKind::jump: return "jump";
        case EventKind::land: return "land";
        case EventKind::warning: return "warning";
        case EventKind::level_up: return "level_up";
        case EventKind::appear: break;
    }
    return {};
}

}  // namespace

std::string_view Sound::notes() const {
    return (own != nullptr ? *own : console_resources.get(concat("sounds/", name).c_str())).text;
}

void append_run_sounds(const Run& run, std::vector<Sound>& sounds) {
    if (!run.events().sounds.empty()) {
        for (const Resource* const sound : run.events().sounds) {
            sounds.push_back({.name = sound->name, .own = sound});
        }
        return;
    }
    for (const Event& event : run.events().happenings) {
        if (const std::string_view name = get_sound_name(event.kind); !name.empty()) {
            const auto link = std::min<std::size_t>(event.chain, chain_semitones.size() - 1);
            sounds.push_back({name, chain_semitones[link]});
        }
    }
    if (!run.events().hits.empty()) {
        sounds.push_back({"hit"});
    }
}

}  // namespace engine
