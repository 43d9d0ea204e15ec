#pragma once

#include "engine/core/events.hpp"
#include "engine/core/random.hpp"

namespace engine {

enum class Phase { playing, lost, won };

struct Status {
    int score = 0;  // the console raises a negative score to 0 after each tick
    int lives = 1;
    int level = 0;  // 0 in a game without levels
    Phase phase = Phase::playing;
};

// All that a game's update reads from the console, and all that it reports back.
struct Context {
    Random random;
    const Resources* resources = &no_resources;
    Hitbox hitbox = Hitbox::shrunken;
    Input input{};
    int tick = 0;  // 1 in the first update
    Status status{};
    Events events{};  // of this tick
    const Resource* tune = nullptr;

    // is_hit under the hitbox in use. A hit on a hazard is also reported, for the review.
    bool check_hit(const Body& player, const Body& other);

    // For a hit that the game has tested for itself, or that has no hazard.
    void report_hit(const Hit& hit) { events.hits.push_back(hit); }

    // The player takes a prize: adds the points, with sparks and a sound.
    void collect(const Body& player, const Body& prize, int points = 1);

    // The console chooses the sparks and the sound. It adds no points.
    void emit(const Event& event) { events.happenings.push_back(event); }

    // Plays the resource of that name, in place of the sounds of this tick's events.
    void play_sound(ResourceName name) { events.sounds.push_back(&resources->get(name)); }

    // Loops the resource of that name from now on, in place of the cartridge's tune.
    void play_tune(ResourceName name) { tune = &resources->get(name); }

    // The score stays between 0 and the largest int.
    void add_score(int points);

    // The game is lost with the last life.
    void lose_life();
    void end_game();
    void win_game() { status.phase = Phase::won; }
};

}  // namespace engine
