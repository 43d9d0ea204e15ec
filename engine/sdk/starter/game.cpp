// Catch the candy, and dodge the ghosts. The pictures and the sound are in res/.
#include <candy_hunt.hpp>

using namespace engine;

class Game {
public:
    static constexpr Cartridge cartridge{.hint = "Catch the candy. Dodge the ghosts!",
                                         .controls = {.vertical = ""},
                                         .medals = Medals{10, 25, 50, 80}};

    explicit Game(Context& context) { context.status.lives = 3; }

    void update(Context& context) {
        boy_.box.x = std::clamp(boy_.box.x + 3 * context.input.dx(), 0, screen_width - 16);
        if (context.tick % std::max(16 - context.status.score / 8, 6) == 1) {
            const Point corner{context.random.between(0, screen_width - 16), -16};
            const bool is_ghost = context.random.between(0, 99) < 40;
            drops_.push_back(is_ghost ? make_body("ghost", Role::hazard, get_sprite(1), corner)
                                      : make_body("candy", Role::prize, get_sprite(2), corner));
        }
        for (Body& drop : drops_) {
            drop.box.y += drop.role == Role::prize ? 2 : 2 + context.status.score / 20;
            if (context.check_hit(boy_, drop)) {
                if (drop.role == Role::prize) {
                    context.collect(boy_, drop);
                    context.play_sound("catch");
                } else {
                    context.lose_life();
                }
                drop.box.y = screen_height;
            }
        }
        std::erase_if(drops_, [](const Body& drop) { return drop.box.y >= screen_height; });
    }

    void draw(Canvas& canvas) const {
        canvas.sprite(resources.get_sprite("town"), 0, 0);
        draw_body(canvas, boy_);
        for (const Body& drop : drops_) {
            draw_body(canvas, drop);
        }
    }

private:
    static const Sprite& get_sprite(int i) { return resources.get_sprite("sprites", i, {16, 16}); }

    Body boy_ = make_body("boy", Role::player, get_sprite(0), {72, 96});
    std::vector<Body> drops_;
};
