#include "engine/console/notices.hpp"

#include <utility>

#include "engine/console/render/hud.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int notice_padding = 3;
constexpr int notice_top = hud_height + notice_padding;
constexpr std::size_t max_notice_lines = 6;
constexpr std::size_t max_queued_notices = 3;
constexpr Microseconds notice_line_duration = 1'200'000;

}  // namespace

Notices::Notice::Notice(std::string_view message)
    : text{capitalise_text(message)}, lines{wrap(text, screen_width - 4 * notice_padding)} {
    if (lines.size() > max_notice_lines) {
        lines.resize(max_notice_lines);
        lines.back() = "…";
    }
}

void Notices::show(std::string_view text, bool is_persistent) {
    if (!queue_.empty()) {
        queue_.pop_front();
    }
    queue_.emplace_front(text).is_persistent = is_persistent;
    age_ = 0;
}

void Notices::dismiss_persistent() {
    if (!queue_.empty() && queue_.front().is_persistent) {
        queue_.pop_front();
    }
}

void Notices::report(std::string_view text) {
    if (queue_.size() < max_queued_notices) {
        queue_.emplace_back(text);
    } else {
        queue_.back() = Notice{concat("There is more in the ", host_.get_properties().log_name)};
    }
    host_.log_message(text);
}

void Notices::report_write_failure(std::string_view error) {
    if (!std::exchange(has_reported_write_failure_, true)) {
        report(concat("playing on without saving: ", error));
    }
}

void Notices::advance_time(Microseconds elapsed) {
    if (queue_.empty() || queue_.front().is_persistent) {
        return;
    }
    age_ += elapsed;
    if (age_ >= notice_line_duration * std::ssize(queue_.front().lines)) {
        queue_.pop_front();
        age_ = 0;
    }
}

void Notices::draw_all_lines(Canvas& canvas) const {
    if (queue_.empty()) {
        return;
    }
    const std::vector<std::string>& lines = queue_.front().lines;
    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, text_width(line));
    }
    const Rect area{screen_middle - width / 2, notice_top, width,
                    line_height * static_cast<int>(lines.size()) - 1};
    draw_panel(canvas, shrunk(area, -notice_padding), colour::yellow);
    for (int y = area.y; const std::string& line : lines) {
        canvas.text(line, area.x, y, colour::white);
        y += line_height;
    }
}

Rect Notices::draw_current_line(Canvas& canvas) const {
    if (queue_.empty()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(age_ / notice_line_duration);
    draw_heading(canvas, queue_.front().lines[index], notice_top, colour::white, 1);
    return {0, notice_top - 1, screen_width, glyph_height + 2};
}

}  // namespace engine
