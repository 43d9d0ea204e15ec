// Makes sheets byte by byte, so that the readers are not checked against their own libraries.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace test {

enum class PngType { grey = 0, rgb = 2, indexed = 3, grey_alpha = 4, rgba = 6 };

struct Png {
    int width;
    int height;
    std::function<std::vector<int>(int x, int y)> samples;  // one for each channel of the type
    PngType type = PngType::rgba;
    int depth = 8;
    bool interlaced = false;
    std::string chunks{};  // go between the header and the pixels
};

std::string big_endian(std::uint32_t number, int size);
std::string little_endian(std::size_t number, int size);
std::string deflated(std::string_view bytes);
std::string png_chunk(std::string_view type, std::string_view data);
std::string bytes_of(const Png& png);

// An RGBA picture that is white where `is_drawn`, and transparent elsewhere.
std::string png_of_shape(int width, int height, const std::function<bool(int x, int y)>& is_drawn);

// A zip of one entry. If `declared_size` is not 0, the zip gives that as the entry's size.
std::string zip_of(const std::string& name, std::string_view bytes,
                   std::uint32_t declared_size = 0);

// A .pyxres of each layout. `data` is the TOML list of rows.
std::string toml_pyxres(std::int64_t width, std::int64_t height, std::string_view data);
std::string hex_pyxres(const std::function<int(int x, int y)>& index_at);

}  // namespace test
