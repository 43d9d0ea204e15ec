// The functions that page/main.js provides. page/wasm.js implements the other side of the
// calling convention for text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#ifdef __wasm__
#define WEB_IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#define WEB_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define WEB_IMPORT(name) name
#define WEB_EXPORT(name) name
#endif

namespace engine::page {

// Text for JavaScript. It is passed by reference, as the address of these two words.
struct Text {
    Text(std::string_view text) : data{text.data()}, size{text.size()} {}
    Text(const std::string& text) : Text{std::string_view{text}} {}

    const char* data;
    std::size_t size;
};

// Text from JavaScript, which queues it before a call or a return.
std::string take_text();

enum class StorageResult { success, blocked, full };

// Queues a key and a value for each stored entry, and returns the number of entries.
int WEB_IMPORT(read_entries)(const Text& key_prefix);
StorageResult WEB_IMPORT(write_entry)(const Text& key, const Text& value);
StorageResult WEB_IMPORT(remove_entry)(const Text& key);

double WEB_IMPORT(get_date)();
int WEB_IMPORT(get_utc_offset_minutes)();
std::uint32_t WEB_IMPORT(generate_seed)();
void WEB_IMPORT(log_message)(const Text& message);
void WEB_IMPORT(show_fatal_error)(const Text& message);
void WEB_IMPORT(copy_text)(const Text& text);
void WEB_IMPORT(save_screenshot)(const std::uint8_t* rgba, int scale);

void WEB_IMPORT(show_frame)(const std::uint8_t* rgba);
void WEB_IMPORT(show_icon)(const std::uint8_t* rgba, int size);
void WEB_IMPORT(show_labels)(const Text& title, const Text& status);
void WEB_IMPORT(set_display)(int x, int y, int width, int height, bool fullscreen);
void WEB_IMPORT(append_trace)(const Text& rows);

// `notes` is an id that JavaScript passes back to synthesize_notes, or 0 for silence.
void WEB_IMPORT(play_effect)(int notes, float volume, int semitones);
void WEB_IMPORT(set_tune)(int notes, float volume);
void WEB_IMPORT(store_samples)(int notes, const std::int16_t* samples, std::size_t count,
                               int sample_rate);

}  // namespace engine::page
