#include "tests/support/sheets.hpp"

#include <zlib.h>

#include <array>

#include "engine/core/text.hpp"

namespace test {

using engine::concat;

namespace {

struct Pass {
    int x, y, step_x, step_y;
};

constexpr Pass every_pixel{0, 0, 1, 1};
constexpr std::array<Pass, 7> interlaced_passes{{{0, 0, 8, 8},
                                                 {4, 0, 8, 8},
                                                 {0, 4, 4, 8},
                                                 {2, 0, 4, 4},
                                                 {0, 2, 2, 4},
                                                 {1, 0, 2, 2},
                                                 {0, 1, 1, 2}}};

const Bytef* get_zlib_bytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::uint32_t compute_crc(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, get_zlib_bytes(bytes), bytes.size()));
}

// Each row is a filter byte of 0, and then its samples with no gaps.
std::string encode_png_rows(const Png& png, Pass pass) {
    std::string rows;
    for (int y = pass.y; y < png.height && pass.x < png.width; y += pass.step_y) {
        rows += '\0';
        int free_bits = 0;
        for (int x = pass.x; x < png.width; x += pass.step_x) {
            for (const int sample : png.samples(x, y)) {
                if (png.depth >= 8) {
                    rows += big_endian(sample, png.depth / 8);
                    continue;
                }
                if (free_bits == 0) {
                    rows += '\0';
                    free_bits = 8;
                }
                free_bits -= png.depth;
                rows.back() = static_cast<char>(rows.back() | sample << free_bits);
            }
        }
    }
    return rows;
}

}  // namespace

std::string big_endian(std::uint32_t number, int size) {
    std::string bytes;
    for (int i = size - 1; i >= 0; --i) {
        bytes += static_cast<char>(number >> 8 * i);
    }
    return bytes;
}

std::string little_endian(std::size_t number, int size) {
    const std::string bytes = big_endian(static_cast<std::uint32_t>(number), size);
    return {bytes.rbegin(), bytes.rend()};
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, get_zlib_bytes(bytes), bytes.size(),
              Z_BEST_SPEED);
    packed.resize(size);
    return packed;
}

std::string png_chunk(std::string_view type, std::string_view data) {
    return concat(big_endian(static_cast<std::uint32_t>(data.size()), 4), type, data,
                  big_endian(compute_crc(concat(type, data)), 4));
}

std::string bytes_of(const Png& png) {
    std::string rows;
    if (png.interlaced) {
        for (const Pass pass : interlaced_passes) {
            rows += encode_png_rows(png, pass);
        }
    } else {
        rows = encode_png_rows(png, every_pixel);
    }
    const std::string header =
        concat(big_endian(png.width, 4), big_endian(png.height, 4), big_endian(png.depth, 1),
               big_endian(static_cast<int>(png.type), 1), big_endian(png.interlaced ? 1 : 0, 3));
    return concat("\x89PNG\r\n\x1a\n", png_chunk("IHDR", header), png.chunks,
                  png_chunk("IDAT", deflated(rows)), png_chunk("IEND", ""));
}

std::string png_of_shape(int width, int height, const std::function<bool(int, int)>& is_drawn) {
    return bytes_of({width, height, [&](int x, int y) {
                         return std::vector{255, 255, 255, is_drawn(x, y) ? 255 : 0};
                     }});
}

std::string zip_of(const std::string& name, std::string_view bytes, std::uint32_t declared_size) {
    // A zip holds the stream without zlib's two bytes of header and four of checksum.
    const std::string wrapped = deflated(bytes);
    const std::string packed = wrapped.substr(2, wrapped.size() - 6);
    const auto zeros = [](std::size_t count) { return std::string(count, '\0'); };
    const std::string version = little_endian(20, 2);
    const std::string details =
        concat(version, zeros(2), little_endian(Z_DEFLATED, 2), zeros(4),
               little_endian(compute_crc(bytes), 4), little_endian(packed.size(), 4),
               little_endian(declared_size != 0 ? declared_size : bytes.size(), 4),
               little_endian(name.size(), 2), zeros(2));
    const std::string entry = concat("PK\3\4", details, name, packed);
    const std::string directory = concat("PK\1\2", version, details, zeros(14), name);
    return concat(entry, directory, "PK\5\6", zeros(4), little_endian(1, 2), little_endian(1, 2),
                  little_endian(directory.size(), 4), little_endian(entry.size(), 4), zeros(2));
}

std::string toml_pyxres(std::int64_t width, std::int64_t height, std::string_view data) {
    return zip_of(
        "pyxel_resource.toml",
        concat("format_version = 3\n\n[[images]]\nwidth = ", width, "\nheight = ", height,
               "\ndata = ", data, "\n\n[[images]]\nwidth = 1\nheight = 1\ndata = [[9]]\n"));
}

std::string hex_pyxres(const std::function<int(int, int)>& index_at) {
    constexpr int side = 256;
    std::string text;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            text += "0123456789abcdef"[index_at(x, y)];
        }
        text += '\n';
    }
    return zip_of("pyxel_resource/image0", text);
}

}  // namespace test
