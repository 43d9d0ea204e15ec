#include "engine/devtools/game_module.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>

#include <list>

#include "engine/devtools/fault_handler.hpp"
#include "engine/sdk/game_config.hpp"

namespace engine {

namespace {

// Global, because Cartridge::make is a plain function pointer, and a module binds to `resources`.
constinit Resources loaded_resources;
constinit Cartridge guarded_cartridge{};
constinit decltype(Cartridge::make) make_unguarded_game = nullptr;
constinit std::optional<std::uint8_t> stack_fill;
constinit WorkerState unshared_state{};
constinit WorkerState* current_state = &unshared_state;

[[gnu::noinline, gnu::no_sanitize_address]] void fill_stack(std::uint8_t byte) {
    std::array<std::uint8_t, 16 << 10> area;
    area.fill(byte);
    asm volatile("" : : "r"(area.data()) : "memory");  // keeps the stores
}

template <class Call>
auto run_guarded_call(GameCall call, int tick, Call run_call) {
    current_state->call = call;
    current_state->tick = tick;
    const struct Scope {
        WatchedCall watched;
        ~Scope() { current_state->call = GameCall::none; }
    } scope;
    if (stack_fill) {
        fill_stack(*stack_fill);
    }
    return run_call();
}

class GuardedGame final : public AnyGame {
public:
    GuardedGame(std::unique_ptr<AnyGame> game, int tick) : game_{std::move(game)}, tick_{tick} {}
    ~GuardedGame() override {
        run_guarded_call(GameCall::destroy, tick_, [this] { game_.reset(); });
    }

    void update(Context& context) override {
        tick_ = context.tick;
        run_guarded_call(GameCall::update, tick_, [&] { game_->update(context); });
    }
    void draw(Canvas& canvas) const override {
        run_guarded_call(GameCall::draw, tick_, [&] { game_->draw(canvas); });
    }
    View view() const override {
        return run_guarded_call(GameCall::view, tick_, [this] { return game_->view(); });
    }
    void list_bodies(std::vector<Body>& bodies) const override {
        run_guarded_call(GameCall::list_bodies, tick_, [&] { game_->list_bodies(bodies); });
    }
    std::unique_ptr<AnyGame> clone() const override {
        return std::make_unique<GuardedGame>(
            run_guarded_call(GameCall::copy, tick_, [this] { return game_->clone(); }), tick_);
    }

private:
    std::unique_ptr<AnyGame> game_;
    int tick_;
};

std::unique_ptr<AnyGame> make_guarded_game(Context& context) {
    return std::make_unique<GuardedGame>(
        run_guarded_call(GameCall::construct, 0, [&] { return make_unguarded_game(context); }), 0);
}

void install_resources(ResourcePack pack) {
    // Never freed, because Resources caches sprites by the address of their resource.
    static std::list<std::pair<ResourcePack, std::vector<Resource>>> packs;
    auto& [texts, files] = packs.emplace_back(std::move(pack), std::vector<Resource>{});
    for (const PackedResource& resource : texts) {
        files.push_back({resource.name, resource.path, resource.text});
    }
    loaded_resources = {files};
}

std::string describe_load_error(const std::string& error) {
    constexpr std::string_view marker = "undefined symbol: ";
    if (!error.contains(marker)) {
        return error;
    }
    const std::string symbol = error.substr(error.find(marker) + marker.size());
    const std::unique_ptr<char, decltype([](char* text) { std::free(text); })> name{
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)};
    return concat(name ? name.get() : symbol,
                  " is declared, but not defined in game.cpp or a file that it includes");
}

// The last writable segment holds .data and .bss.
void find_static_memory(void* handle, GameModule& module) {
    const ElfW(Phdr)* headers = nullptr;
    link_map* map = nullptr;
    const int header_count = dlinfo(handle, RTLD_DI_PHDR, static_cast<void*>(&headers));
    dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map));
    module.base_address = map->l_addr;
    for (const ElfW(Phdr) & header : std::span(headers, std::max(header_count, 0))) {
        if (header.p_type == PT_LOAD && (header.p_flags & PF_W) != 0) {
            module.static_memory = {std::bit_cast<const std::byte*>(map->l_addr + header.p_vaddr),
                                    header.p_memsz};
        }
    }
}

}  // namespace

constinit const Resources& sdk::resources = loaded_resources;

GameModule load_game_module(const GameProject& project, const std::filesystem::path& path,
                            ResourcePack pack) {
    install_resources(std::move(pack));
    void* const handle =
        run_guarded_call(GameCall::load, 0, [&] { return dlopen(path.c_str(), RTLD_NOW); });
    if (handle == nullptr) {
        throw std::runtime_error{describe_load_error(dlerror())};
    }
    reinterpret_cast<decltype(&read_game_cartridge)>(dlsym(handle, "read_game_cartridge"))(
        guarded_cartridge);
    make_unguarded_game = std::exchange(guarded_cartridge.make, make_guarded_game);
    GameModule module{
        sdk::make_game_config(guarded_cartridge, {project.id, project.default_title}), 0, {}};
    find_static_memory(handle, module);
    return module;
}

GameModule receive_game(const GameProject& project, const Channel& channel) {
    static const auto* const mapping =
        new std::shared_ptr{map_worker_state(worker_state_descriptor)};
    current_state = mapping->get();
    const Message message = channel.receive().value();
    ResourcePack pack;
    for (std::size_t i = 1; i + 2 < message.size(); i += 3) {
        pack.push_back({message[i], message[i + 1], message[i + 2]});
    }
    install_fault_handler(*current_state, message.front());
    return load_game_module(project, message.front(), std::move(pack));
}

void set_stack_fill(std::uint8_t byte) {
    stack_fill = byte;
}

}  // namespace engine
