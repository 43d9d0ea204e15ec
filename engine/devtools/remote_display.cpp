#include "engine/devtools/remote_display.hpp"

#include "engine/replay/replay_code.hpp"

namespace engine {

namespace {

struct FrameHeader {
    std::array<Colour, screen_width * screen_height> pixels;
    std::array<Rgb, 256> colours;
    std::size_t colour_count;
    Toggles toggles;
    Scaling scaling;
    bool inhibit_screen_saver;
    int tick;
};

struct EventHeader {
    WindowEvent::Kind kind;
    Point position;
};

std::string encode_shown_run(const ShownRun& shown) {
    if (shown.replay == nullptr) {
        return "";
    }
    Replay replay = *shown.replay;
    replay.input.truncate(shown.tick);
    replay.ranked = false;
    return encode_replay_code(replay);
}

}  // namespace

void RemoteDisplay::show(const FrameOutput& output) {
    const WindowStyle style = get_window_style(output);
    FrameHeader header{{},
                       {},
                       output.palette.colours().size(),
                       {style.fullscreen, output.shows_boxes, output.is_muted},
                       style.scaling,
                       style.inhibit_screen_saver,
                       output.shown_run.tick};
    std::ranges::copy(output.frame.pixels(), header.pixels.begin());
    std::ranges::copy(output.palette.colours(), header.colours.begin());
    channel_.send({"show", encode_field(header), style.title.substr(style.title.find(" - ") + 3),
                   encode_shown_run(output.shown_run)});
}

RemoteFrame decode_remote_frame(const Message& message) {
    const auto header = decode_field<FrameHeader>(message.at(1));
    RemoteFrame frame{
        {},
        {},
        {message.at(2), header.toggles.fullscreen, header.scaling, header.inhibit_screen_saver},
        {message.at(3), header.tick},
        header.toggles};
    for (const Rgb rgb :
         std::span{header.colours}.first(std::min(header.colour_count, header.colours.size()))) {
        frame.palette.index_of(rgb);
    }
    for_each_pixel(whole_screen, [&](Point point) {
        frame.canvas.pixel(point.x, point.y, header.pixels[point.y * screen_width + point.x]);
    });
    return frame;
}

Message encode_window_events(std::span<const WindowEvent> events) {
    Message message{"events"};
    for (const WindowEvent& event : events) {
        message.append_range(std::array{encode_field(EventHeader{event.kind, event.position}),
                                        event.key, event.label});
    }
    return message;
}

std::vector<WindowEvent> RemoteDisplay::wait_until(Microseconds deadline) {
    channel_.send({"wait", encode_field(deadline)});
    const std::optional<Message> reply = channel_.receive();
    if (!reply) {
        return {{WindowEvent::Kind::closed}};
    }
    std::vector<WindowEvent> events;
    for (std::size_t i = 1; i + 2 < reply->size(); i += 3) {
        const auto header = decode_field<EventHeader>((*reply)[i]);
        events.push_back({header.kind, (*reply)[i + 1], header.position, (*reply)[i + 2]});
    }
    return events;
}

}  // namespace engine
