#include "engine/devtools/check_worker.hpp"

#include "engine/core/text.hpp"
#include "engine/devtools/game_module.hpp"

namespace engine {

namespace {

// Most runs are short, so that a game with no end is still played with many seeds.
constexpr int long_run_ticks = 5400;
constexpr int short_run_ticks = 1200;
constexpr int rewind_interval_ticks = 16;
constexpr int rewind_length_ticks = 4;
constexpr int sparse_draw_interval_ticks = 32;
constexpr std::size_t max_reported_static_bytes = 256;

using ByteSnapshot = std::vector<std::byte>;

// The bytes are volatile because memcpy would report AddressSanitizer's guard zones.
[[gnu::no_sanitize_address]] ByteSnapshot copy_static_memory(std::span<const std::byte> memory) {
    ByteSnapshot snapshot(memory.size());
    const volatile std::byte* source = memory.data();
    for (std::byte& byte : snapshot) {
        byte = *source++;
    }
    return snapshot;
}

// A hash of all that a player or a trace can see of the run.
std::size_t compute_digest(const Run& run) {
    static Canvas canvas;
    static const Skin skin;
    run.draw(canvas, skin);
    std::size_t digest = std::hash<std::string_view>{}(
        {reinterpret_cast<const char*>(canvas.pixels().data()), canvas.pixels().size()});
    const auto mix = [&digest](auto... values) {
        ((digest = digest * 1'000'003 + static_cast<std::size_t>(values)), ...);
    };
    const Status& status = run.status();
    mix(status.score, status.lives, status.level, status.phase, run.events().sounds.size());
    for (const Body& body : run.bodies()) {
        // Through a copy, so that the sanitizer sees a dangling name.
        mix(std::hash<std::string>{}(std::string{body.name}), body.box.x, body.box.y, body.box.w,
            body.box.h);
    }
    return digest;
}

bool has_phantom_hit(const Run& run) {
    static const Skin skin;
    const Scene scene{&skin, run.game().view()};
    const auto is_phantom_hit = [&](const Hit& hit) {
        return hit.hazard && scene.count_shared_pixels(hit.player, *hit.hazard) == 0;
    };
    const auto is_phantom_pickup = [&](const Pickup& pickup) {
        return scene.count_shared_pixels(pickup.player, pickup.prize) == 0;
    };
    return std::ranges::any_of(run.events().hits, is_phantom_hit) ||
           std::ranges::any_of(run.events().pickups, is_phantom_pickup);
}

class RunChecker {
public:
    RunChecker(const GameModule& module, std::uint32_t seed)
        : module_{module},
          replay_{make_random_replay(module.config.cartridges.front(), seed,
                                     seed % 4 == 1 ? long_run_ticks : short_run_ticks)} {}

    std::vector<RunFinding> check_run() {
        using enum RunFinding::Kind;
        set_stack_fill(0);
        record_first_play();
        const ByteSnapshot first_memory = copy_static_memory(module_.static_memory);

        set_stack_fill(0x55);
        bool is_pure = compare_play(second_play_differs, 1, false);
        // Constants were initialised during the first play, so only variables can differ.
        const bool is_accumulating = copy_static_memory(module_.static_memory) != first_memory;
        is_pure = is_pure && compare_play(rewind_differs, 1, true) &&
                  compare_play(draw_changes_state, sparse_draw_interval_ticks, false);
        if (!is_pure || is_accumulating) {
            find_static_changes();
        }
        return findings_;
    }

    int get_tick_count() const { return replay_.input.ticks(); }

private:
    // Calls visit(run) at tick 0 and after each tick, for as long as it returns true.
    template <class Visit>
    void play_run(Visit visit) const {
        Run run{replay_.setup};
        if (visit(run)) {
            replay_.input.for_each_tick(0, replay_.input.ticks(), [&](Buttons held) {
                run.step(held);
                return visit(run) && !run.is_over();
            });
        }
    }

    void record_first_play() {
        play_run([this](const Run& run) {
            digests_.push_back(compute_digest(run));
            // The full hitbox is meant to have phantom hits.
            if (findings_.empty() && run.hitbox() == Hitbox::shrunken && has_phantom_hit(run)) {
                findings_.push_back({RunFinding::Kind::phantom_hit, run.tick()});
            }
            return true;
        });
        replay_.input.truncate(static_cast<int>(digests_.size()) - 1);
    }

    // Plays again, and draws only every `draw_interval` ticks. Returns whether nothing differed.
    bool compare_play(RunFinding::Kind kind, int draw_interval, bool rewinds) {
        bool is_equal = true;
        play_run([&](Run& run) {
            const int tick = run.tick();
            if (rewinds && tick % rewind_interval_ticks == 0) {
                rewind_after_playing_on(run);
            }
            if (tick % draw_interval == 0 || tick == get_tick_count() || run.is_over()) {
                is_equal = compute_digest(run) == digests_[tick];
            }
            if (!is_equal) {
                findings_.push_back({kind, tick});
            }
            return is_equal;
        });
        return is_equal;
    }

    void rewind_after_playing_on(Run& run) const {
        const Run saved = run;
        replay_.input.for_each_tick(run.tick(), run.tick() + rewind_length_ticks,
                                    [&](Buttons held) {
                                        run.step(held);
                                        return true;
                                    });
        run = saved;
    }

    // Reports the first tick at which each byte of static memory changes.
    void find_static_changes() {
        const ByteSnapshot before = copy_static_memory(module_.static_memory);
        const std::uintptr_t start =
            std::bit_cast<std::uintptr_t>(module_.static_memory.data()) - module_.base_address;
        std::vector<std::size_t> changed;
        play_run([&](const Run& run) {
            compute_digest(run);
            const ByteSnapshot after = copy_static_memory(module_.static_memory);
            for (std::size_t i = 0; i < after.size() && changed.size() < max_reported_static_bytes;
                 ++i) {
                if (after[i] != before[i] && !std::ranges::contains(changed, i)) {
                    changed.push_back(i);
                    findings_.push_back({RunFinding::Kind::static_changes, run.tick(), start + i});
                }
            }
            return changed.size() < max_reported_static_bytes;
        });
    }

    const GameModule& module_;
    Replay replay_;
    std::vector<std::size_t> digests_;  // indexed by tick
    std::vector<RunFinding> findings_;
};

}  // namespace

// Runs differ in how long they hold the buttons, so that some jitter and some cross the screen.
Replay make_random_replay(const Cartridge& cartridge, std::uint32_t seed, int tick_count) {
    Replay replay{{&cartridge, seed, seed % 4 == 0 ? Hitbox::full : Hitbox::shrunken}};
    Random random{~seed};
    const int max_hold_ticks = std::array{12, 40, 4, 90, 24}[seed % 5];
    while (replay.input.ticks() < tick_count) {
        Buttons held;
        for (const Button button :
             {Button::left, Button::right, Button::up, Button::down, Button::action}) {
            if (random.between(0, 2) == 0) {
                held.add(button);
            }
        }
        if (seed % 8 == 0 && random.between(0, 19) == 0) {
            held.add(Button::hitbox);
        }
        replay.input.append(held, random.between(1, max_hold_ticks));
    }
    replay.input.truncate(tick_count);
    return replay;
}

void run_check_worker(const GameProject& project) {
    const Channel channel{FileDescriptor{worker_channel_descriptor}};
    const GameModule module = receive_game(project, channel);
    while (const std::optional<Message> request = channel.receive()) {
        RunChecker checker{module, decode_field<std::uint32_t>(request->at(1))};
        for (const RunFinding& finding : checker.check_run()) {
            channel.send({"finding", encode_field(finding)});
        }
        channel.send({"played", encode_field(checker.get_tick_count())});
    }
}

}  // namespace engine
