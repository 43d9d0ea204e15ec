#include <algorithm>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "engine/core/text.hpp"
// Xlib's macros must follow the engine's headers.
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include "engine/desktop/sfml/x11_keyboard.hpp"

namespace engine {
namespace {

constexpr auto keys_by_symbol = std::to_array<std::pair<KeySym, std::string_view>>({
    {XK_Left, "left"},
    {XK_Right, "right"},
    {XK_Up, "up"},
    {XK_Down, "down"},
    {XK_space, "space"},
    {XK_Return, "enter"},
    {XK_KP_Enter, "enter"},
    {XK_Escape, "escape"},
    {XK_Tab, "tab"},
    {XK_BackSpace, "backspace"},
    {XK_Shift_L, "left_shift"},
    {XK_Shift_R, "right_shift"},
    {XK_Control_L, "left_ctrl"},
    {XK_Control_R, "right_ctrl"},
    {XK_Insert, "insert"},
    {XK_Delete, "delete"},
    {XK_Home, "home"},
    {XK_End, "end"},
    {XK_Page_Up, "page_up"},
    {XK_Page_Down, "page_down"},
});

// XKB names a position by its row and its column from 1: "AD02" is W on a US keyboard.
constexpr auto character_rows = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"AE", "1 2 3 4 5 6 7 8 9 0 minus equals"},
    {"AD", "q w e r t y u i o p left_bracket right_bracket"},
    {"AC", "a s d f g h j k l semicolon"},
    {"AB", "z x c v b n m comma period slash"},
});

// The find_ functions return an empty name for a key that is not of their kind.
KeyName find_character_key(std::string_view position) {
    for (const auto& [row, row_keys] : character_rows) {
        if (position.starts_with(row)) {
            const std::vector<std::string_view> keys = split_words(row_keys);
            const int column = parse_int(position.substr(row.size())).value_or(0);
            return KeyName{column >= 1 && column <= std::ssize(keys) ? keys[column - 1] : ""};
        }
    }
    return position == "BKSL" ? "backslash" : "";
}

KeyName find_keypad_key(std::string_view position) {
    return position.starts_with("KP") && parse_int(position.substr(2))
               ? concat("num_", position.substr(2))
               : "";
}

KeyName find_function_key(KeySym symbol) {
    if (symbol >= XK_F1 && symbol <= XK_F12) {
        return concat('f', symbol - XK_F1 + 1);
    }
    const auto* const found =
        std::ranges::find(keys_by_symbol, symbol, &std::pair<KeySym, std::string_view>::first);
    return KeyName{found == keys_by_symbol.end() ? "" : found->second};
}

// A group is one of the layouts that the user switches between. Level 1 is with Shift.
KeySym get_symbol(const XkbDescRec& keyboard, int code, int group, int level) {
    const int group_count = XkbKeyNumGroups(&keyboard, code);
    return group_count > 0 && level < XkbKeyGroupsWidth(&keyboard, code)
               ? XkbKeySymEntry(&keyboard, code, level, group % group_count)
               : NoSymbol;
}

// A Russian or Greek keyboard also has Latin letters printed on it, and the font has only those.
// They follow the user's Latin layout if there is one, and otherwise the US layout.
std::optional<int> find_latin_group(const XkbDescRec& keyboard, int active_group) {
    for (const int group : {active_group, 0, 1, 2, 3}) {
        for (int code = keyboard.min_key_code; code <= keyboard.max_key_code; ++code) {
            if (get_symbol(keyboard, code, group, 0) == XK_a) {
                return group;
            }
        }
    }
    return std::nullopt;
}

std::string format_symbol_label(KeySym symbol, KeySym shifted_symbol) {
    if (shifted_symbol >= XK_0 && shifted_symbol <= XK_9) {
        symbol = shifted_symbol;  // AZERTY's digits need Shift
    }
    // ASCII characters are their own symbols. The smallest are spelled out to be legible.
    const auto character = static_cast<char>(symbol);
    if (symbol > XK_space && symbol <= XK_asciitilde &&
        !std::string_view{",.'`"}.contains(character)) {
        return capitalise_text(concat(character));
    }
    const char* const name = XKeysymToString(symbol);
    const std::string_view text = name == nullptr ? "" : name;
    return capitalise_text(text.starts_with("dead_") ? text.substr(text.find('_') + 1) : text);
}

}  // namespace

X11Keyboard::X11Keyboard(Display* display) : display_{display} {
    XkbQueryExtension(display, nullptr, &xkb_event_type_, nullptr, nullptr, nullptr);
    constexpr unsigned layout_events = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display, XkbUseCoreKbd, layout_events, layout_events);
    XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
    // A held key then repeats only its KeyPress, which held_keys_ filters out.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
}

void X11Keyboard::handle_event(const XEvent& event, std::vector<WindowEvent>& events) {
    using enum WindowEvent::Kind;
    if (event.type == KeyPress) {
        const KeyName& key = names_[event.xkey.keycode];
        if (held_keys_.try_emplace(event.xkey.keycode, key).second) {
            append_key_event({key_down, key}, (event.xkey.state & Mod1Mask) != 0, events);
        }
    } else if (event.type == KeyRelease) {
        if (const auto held = held_keys_.extract(event.xkey.keycode)) {
            append_key_event({key_up, held.mapped()}, false, events);
        }
    } else if (event.type == FocusIn) {
        events.push_back({focus_gained});
    } else if (event.type == FocusOut) {
        held_keys_.clear();
        events.push_back({focus_lost});
    } else if (event.type == xkb_event_type_) {
        load_layout(events);
    }
}

void X11Keyboard::load_layout(std::vector<WindowEvent>& events) {
    const auto free_keyboard = [](XkbDescRec* value) { XkbFreeKeyboard(value, 0, True); };
    const std::unique_ptr<XkbDescRec, decltype(free_keyboard)> keyboard{
        XkbGetMap(display_, XkbKeySymsMask, XkbUseCoreKbd)};
    if (!keyboard || XkbGetNames(display_, XkbKeyNamesMask, keyboard.get()) != Success) {
        throw std::runtime_error{"the display has no XKB extension, which the keyboard needs"};
    }
    XkbStateRec state{};
    XkbGetState(display_, XkbUseCoreKbd, &state);
    const std::optional<int> latin_group = find_latin_group(*keyboard, state.group);

    for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
        const char* const padded_position = keyboard->names->keys[code].name;
        const std::string_view position{padded_position,
                                        strnlen(padded_position, XkbKeyNameLength)};
        KeyName& key = names_[code];
        key = find_function_key(get_symbol(*keyboard, code, state.group, 0));
        if (key.empty()) {
            key = find_keypad_key(position);
        }
        if (!key.empty()) {
            continue;
        }
        key = find_character_key(position);
        const std::string label =
            latin_group ? format_symbol_label(get_symbol(*keyboard, code, *latin_group, 0),
                                              get_symbol(*keyboard, code, *latin_group, 1))
                        : "";
        if (!key.empty() && label != labels_[key]) {
            labels_[key] = label;
            events.push_back({WindowEvent::Kind::key_label, key, {}, label});
        }
    }
}

}  // namespace engine
