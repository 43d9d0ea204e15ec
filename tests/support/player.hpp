#pragma once

#include <stdexcept>

#include "engine/console/console.hpp"
#include "engine/core/text.hpp"
#include "game/cartridges.hpp"
#include "game/config.hpp"
#include "tests/support/memory_host.hpp"
#include "tests/support/play.hpp"

namespace test {

// Plays the whole console with no window, on a MemoryHost or a DesktopHost.
class Player {
public:
    using Kind = engine::WindowEvent::Kind;

    template <class Host>
    explicit Player(Host& host, const engine::LaunchOptions& launch = {.seed = 7},
                    engine::ConsoleConfig config = game::make_console_config())
        : console{std::move(config), host, launch}, flush_host_{[this, &host] {
              host.wait_until_idle();
              for (const engine::HostEvent& event : host.take_events()) {
                  console.handle_event(event);
              }
          }} {
        output_.emplace(console.advance_to(0));
        wait(2);
    }

    template <class Host>
    Player(Host& host, const char* game_id)
        : Player{host, {.cartridge = get_cartridge(game_id), .seed = 7}} {}

    // Each tick is preceded by the results of the host's pending requests.
    void wait(int tick_count) {
        for (int tick = 0; tick < tick_count; ++tick) {
            flush_host_();
            output_.emplace(console.advance_to(get_output().next_deadline));
            sounds.append_range(get_output().audio.effects);
        }
    }

    void send(Kind kind) { console.handle_event(engine::WindowEvent{kind}); }
    void press(const std::string& key, engine::Point position = {}) {
        console.handle_event(engine::WindowEvent{Kind::key_down, key, position});
    }
    void release(const std::string& key) {
        console.handle_event(engine::WindowEvent{Kind::key_up, key});
    }

    void hold(const std::string& key, int tick_count, engine::Point position = {}) {
        press(key, position);
        wait(tick_count);
        release(key);
    }

    // Space-separated keys. Each takes two ticks.
    void type(std::string_view keys) {
        for (const std::string_view key : engine::split_words(keys)) {
            hold(std::string{key}, 1);
            wait(1);
        }
    }

    // Clicks on the first occurrence of `text` on the screen. Throws if there is none.
    void tap(std::string_view text) {
        const std::optional<engine::Point> corner = find_text(get_frame(), text);
        if (!corner) {
            throw std::runtime_error{engine::concat("no \"", text, "\" in: ", get_output().status)};
        }
        hold("click", 1, {corner->x + 1, corner->y + 2});
        wait(1);
    }

    // Moves down a menu until the status text names `label`.
    void select(std::string_view label) {
        for (int i = 0; i < 30 && !get_output().status.contains(engine::concat(". ", label)); ++i) {
            type("down");
        }
    }

    // In Classic, Arcade or Practice with seed 7. Takes 21 ticks.
    void collect_first_candy() {
        hold("right", 3);
        hold("up", 18);
    }

    bool wait_for(std::string_view text, int max_ticks = 3000) {
        for (; max_ticks > 0 && !sees(text); --max_ticks) {
            wait(1);
        }
        return sees(text);
    }

    // Much faster than wait_for.
    bool wait_for_status(std::string_view text, int max_ticks = 3000) {
        for (; max_ticks > 0 && !get_output().status.contains(text); --max_ticks) {
            wait(1);
        }
        return get_output().status.contains(text);
    }

    void shut_down() { console.shut_down(flush_host_); }

    const engine::FrameOutput& get_output() const { return output_.value(); }
    const engine::Canvas& get_frame() const { return get_output().frame; }
    bool sees(std::string_view text) const { return shows(get_frame(), text); }

    // Without the program's title.
    std::string get_title() const {
        return get_output().title.substr(get_output().title.find(" - ") + 3);
    }

    engine::Console console;
    std::vector<engine::Sound> sounds;  // all so far

private:
    std::function<void()> flush_host_;
    std::optional<engine::FrameOutput> output_;
};

}  // namespace test
