#include "engine/core/resources.hpp"

#include <map>
#include <stdexcept>
#include <tuple>

#include "engine/core/pixel_art.hpp"
#include "engine/core/text.hpp"

namespace engine {

namespace {

constexpr Size whole_picture{0, 0};

[[noreturn]] void throw_at_name(ResourceName name, std::string_view cause) {
    throw std::runtime_error{concat(name.file, ':', name.line, ": ", cause)};
}

}  // namespace

const Resource* Resources::find(std::string_view name) const {
    const auto found = std::ranges::find(files, name, &Resource::name);
    return found == files.end() ? nullptr : &*found;
}

const Resource& Resources::get(ResourceName name) const {
    const Resource* const resource = find(name.text);
    if (resource == nullptr) {
        std::vector<std::string_view> names(files.size());
        std::ranges::transform(files, names.begin(), &Resource::name);
        throw_at_name(name,
                      concat("there is no resource \"", name.text, "\"; ",
                             names.empty() ? "the game has none" : "use ", list_choices(names)));
    }
    return *resource;
}

Canvas Resources::load_art(ResourceName name) const {
    const Resource& resource = get(name);
    return parse_pixel_art(resource.text, resource.path);
}

const Sheet& Resources::get_sheet(ResourceName name, Size cell_size) const {
    static std::map<std::tuple<const Resource*, int, int>, Sheet> cache;

    const std::tuple key{&get(name), cell_size.w, cell_size.h};
    if (const auto found = cache.find(key); found != cache.end()) {
        return found->second;
    }
    const Canvas art = load_art(name);
    const Size size = cell_size == whole_picture ? Size{art.width(), art.height()} : cell_size;
    if (size.w < 1 || size.h < 1 || art.width() % size.w != 0 || art.height() % size.h != 0) {
        throw_at_name(name, concat(get(name).path, " is ", art.width(), 'x', art.height(),
                                   " pixels, which is not a whole number of ", size.w, 'x', size.h,
                                   " cells"));
    }
    return cache.try_emplace(key, art, size).first->second;
}

const Sprite& Resources::get_sprite(ResourceName name) const {
    return get_sprite(name, 0, whole_picture);
}

const Sprite& Resources::get_sprite(ResourceName name, int index, Size cell_size) const {
    const Sheet& sheet = get_sheet(name, cell_size);
    if (index < 0 || index >= sheet.get_cell_count()) {
        throw_at_name(name, concat(get(name).path, " has cells 0 to ", sheet.get_cell_count() - 1,
                                   ", and no cell ", index));
    }
    return sheet.at(index);
}

}  // namespace engine
