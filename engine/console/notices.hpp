#pragma once

#include <deque>

#include "engine/console/host.hpp"
#include "engine/console/pacer.hpp"

namespace engine {

// Temporary messages at the top of the screen.
class Notices {
public:
    explicit Notices(Host& host) : host_{host} {}

    // Feedback on the player's input, which replaces the current notice.
    void show(std::string_view text, bool is_persistent = false);

    // A persistent notice has no timeout, and ends only here.
    void dismiss_persistent();

    // Queues the text, and writes it to the host's log.
    void report(std::string_view text);

    // Reports only the first failure of a launch: blocked or full storage fails every write.
    void report_write_failure(std::string_view error);

    void advance_time(Microseconds elapsed);
    std::string get_text() const { return queue_.empty() ? "" : queue_.front().text; }

    void draw_all_lines(Canvas& canvas) const;

    // One line at a time and no panel, for use over a game. Returns the rows that it covers.
    Rect draw_current_line(Canvas& canvas) const;

private:
    struct Notice {
        explicit Notice(std::string_view message);

        std::string text;
        std::vector<std::string> lines;
        bool is_persistent = false;
    };

    Host& host_;
    std::deque<Notice> queue_;  // the first is on the screen
    Microseconds age_ = 0;
    bool has_reported_write_failure_ = false;
};

}  // namespace engine
