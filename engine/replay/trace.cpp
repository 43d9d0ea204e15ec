#include "engine/replay/trace.hpp"

#include <charconv>

namespace engine {

namespace {

constexpr std::string_view header = "tick,score,lives,hitbox,body,x,y,w,h\n";
constexpr std::size_t piece_bytes = 1 << 16;
constexpr std::size_t max_number_bytes = 12;  // an int with its sign, and a comma

template <class... Numbers>
void append_fields(std::string& text, Numbers... numbers) {
    std::array<char, sizeof...(numbers) * max_number_bytes> digits{};
    char* end = digits.data();
    for (const int number : {numbers...}) {
        end = std::to_chars(end, end + max_number_bytes - 1, number).ptr;
        *end++ = ',';
    }
    text.append(digits.data(), end - digits.data());
}

}  // namespace

Run write_trace(const Replay& replay, const std::function<void(std::string_view)>& write) {
    Run run{replay.setup};
    std::string piece{header};
    std::string prefix;
    std::vector<Body> bodies;

    const auto append_rows = [&] {
        prefix.clear();
        append_fields(prefix, run.tick(), run.status().score, run.status().lives);
        prefix.append(name_of(run.hitbox())).push_back(',');
        bodies.clear();
        run.game().list_bodies(bodies);
        for (const Body& body : bodies) {
            piece.append(prefix).append(body.name).push_back(',');
            append_fields(piece, body.box.x, body.box.y, body.box.w, body.box.h);
            piece.back() = '\n';
        }
    };

    append_rows();
    replay.input.for_each_tick(0, replay.input.ticks(), [&](Buttons held) {
        if (piece.size() >= piece_bytes) {
            write(piece);
            piece.clear();
        }
        run.step(held);
        append_rows();
        return !run.is_over();
    });
    write(piece);
    return run;
}

}  // namespace engine
