#include "engine/devtools/resource_pack.hpp"

#include <optional>

#include "engine/console/synth.hpp"
#include "engine/core/pixel_art.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/image_reader.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_pack_bytes = 8 << 20;
constexpr std::array image_extensions{".png", ".aseprite", ".ase", ".gif", ".p8", ".pyxres"};
constexpr std::array unsupported_image_extensions{".jpg", ".jpeg", ".bmp", ".webp"};
constexpr std::array audio_extensions{".wav", ".ogg", ".mp3", ".flac", ".mid"};

std::string format_pixel_art(const Canvas& art) {
    std::string text;
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            text += art.at(x, y) == colour::transparent ? '.' : "0123456789abcdef"[art.at(x, y)];
        }
        text += '\n';
    }
    return text;
}

// Removes a byte-order mark, and makes every line end a line feed.
std::string normalise_text(std::string_view text) {
    text = skip_byte_order_mark(text);
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) {
            result += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return result;
}

// No row of pixel art starts with either keyword.
void check_sound_or_art(std::string_view text, const fs::path& path) {
    const std::vector<Line> lines = list_content_lines(text);
    if (std::ranges::any_of(lines, [](const Line& line) {
            const std::string keyword = to_lower_case(split_words(line.text).front());
            return keyword == "step" || keyword == "voice";
        })) {
        synthesize(text, path.string());
    } else {
        parse_pixel_art(text, path.string());
    }
}

// Returns nothing for a binary file of an unknown kind, such as a paint program's document.
std::optional<std::string> convert_resource(const fs::path& path) {
    const std::string extension = to_lower_case(path.extension().string());
    if (std::ranges::contains(image_extensions, extension)) {
        return format_pixel_art(read_image_as_art(path));
    }
    if (std::ranges::contains(unsupported_image_extensions, extension)) {
        throw FileError{path, "this image format is not supported; save it as a PNG"};
    }
    if (std::ranges::contains(audio_extensions, extension)) {
        throw FileError{path, "recorded audio is not supported; a sound is notes in a .txt file"};
    }
    const std::string bytes = read_file(path, max_pack_bytes);
    if (extension != ".txt" && bytes.contains('\0') && !bytes.starts_with("\xff\xfe") &&
        !bytes.starts_with("\xfe\xff")) {
        return std::nullopt;
    }
    reject_wide_encoding(bytes, path);
    std::string text = normalise_text(bytes);
    if (extension == ".txt") {
        check_sound_or_art(text, path);
    }
    return text;
}

std::vector<fs::path> list_resource_files(const fs::path& directory) {
    std::vector<fs::path> files;
    if (exists(directory)) {
        constexpr auto options = fs::directory_options::follow_directory_symlink;
        for (fs::recursive_directory_iterator entry{directory, options};
             entry != std::default_sentinel; ++entry) {
            if (is_ignored_file_name(entry->path().filename().string())) {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file()) {
                files.push_back(*entry);
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

// A std::string_view expression for any bytes.
std::string make_literal(std::string_view text) {
    std::string literal = "{\"";
    for (const unsigned char byte : text) {
        if (byte == '\n') {
            literal += "\\n\"\n\"";
        } else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '?') {
            literal += concat('\\', byte / 64, byte / 8 % 8, byte % 8);
        } else {
            literal += static_cast<char>(byte);
        }
    }
    return concat(literal, "\", ", text.size(), '}');
}

}  // namespace

bool is_ignored_file_name(std::string_view name) {
    return name.starts_with('.') || (name.starts_with('#') && name.ends_with('#')) ||
           std::ranges::any_of(std::array{"~", ".bak", ".orig", ".swp", ".tmp"},
                               [name](const char* suffix) { return name.ends_with(suffix); });
}

ResourcePack load_resource_pack(const GameProject& project) {
    const fs::path directory = project.directory / "res";
    ResourcePack pack;
    std::size_t byte_count = 0;
    for (const fs::path& file : list_resource_files(directory)) {
        std::optional<std::string> text = convert_resource(file);
        if (!text) {
            continue;
        }
        const fs::path relative = file.lexically_relative(directory);
        const std::string name = fs::path{relative}.replace_extension().string();
        if (const auto other = std::ranges::find(pack, name, &PackedResource::name);
            other != pack.end()) {
            throw FileError{file, concat(other->path, " also has the resource name \"", name,
                                         "\"; rename or remove one of them")};
        }
        byte_count += text->size();
        if (byte_count > max_pack_bytes) {
            throw FileError{file, concat("with this file, the resources exceed the limit of ",
                                         max_pack_bytes >> 20, " MiB, at one byte per pixel")};
        }
        pack.push_back({name, "res/" + relative.string(), std::move(*text)});
    }
    return pack;
}

std::string generate_resource_source(const GameProject& project, const ResourcePack& pack) {
    std::string rows;
    for (const PackedResource& resource : pack) {
        rows += concat("Resource{", make_literal(resource.name), ", ", make_literal(resource.path),
                       ",\n", make_literal(resource.text), "},\n");
    }
    return concat("// Generated by candy-hunt. Edit the files in res/ instead.\n",
                  "#include \"engine/sdk/game_config.hpp\"\n\nnamespace engine::sdk {\n",
                  "constexpr std::array<Resource, ", pack.size(), "> resource_files{\n", rows,
                  "};\nconstexpr Resources resource_table{resource_files};\n",
                  "constinit const Resources& resources = resource_table;\n",
                  "constinit const GameNames game_names{", make_literal(project.id), ", ",
                  make_literal(project.default_title), "};\n}\n");
}

}  // namespace engine
