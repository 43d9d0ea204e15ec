// Sends keys by their position, under the names of engine/console/keys.hpp.
import { getOpenDialog } from './dialogs.js';
import { queueText, wasm } from './wasm.js';

/** @type {Record<string, string>} The codes whose names do not follow from getKeyName's rules. */
const irregularKeyNames = {
  NumpadEnter: 'enter',
  Equal: 'equals',
  ShiftLeft: 'left_shift',
  ShiftRight: 'right_shift',
  ControlLeft: 'left_ctrl',
  ControlRight: 'right_ctrl',
  BracketLeft: 'left_bracket',
  BracketRight: 'right_bracket',
};

/** Find, reload, the address bar, caret browsing and the menu bar. */
const browserKeyCodes = /^F(3|5|6|7|10)$/;

/** @type {Map<string, string>} The name that was sent for each code that is down. */
const heldKeyNames = new Map();

/** @param {string} code A KeyboardEvent.code. */
function getKeyName(code) {
  const name = code
    .replace(/^(Key|Digit|Arrow)/, '')
    .replace('Numpad', 'num_')
    .replace('Page', 'page_');
  return irregularKeyNames[code] ?? name.toLowerCase();
}

/**
 * Returns whether the console knows the key.
 * @param {string} name
 * @param {boolean} isDown
 * @param {number[]} position Of a click, in the canvas's pixels.
 */
export function sendKey(name, isDown, [x, y] = [0, 0]) {
  queueText(name);
  return wasm.handle_key(Number(isDown), x, y) !== 0;
}

/**
 * @param {string} code
 * @param {string} character What the key types in the user's layout.
 */
function sendKeyLabel(code, character) {
  // The console's font has only ASCII. On AZERTY, the digits are printed too.
  if (/^[!-~]$/.test(character) && !/^(Digit|Numpad)/.test(code)) {
    queueText(getKeyName(code), character.toUpperCase());
    wasm.set_key_label();
  }
}

/** @param {KeyboardEvent} event */
function isBrowserShortcut({ code, ctrlKey, altKey, metaKey, shiftKey }) {
  // Ctrl can be bound to a control, and must then work together with the arrows.
  return (
    metaKey ||
    (altKey && !code.endsWith('Enter')) ||
    (ctrlKey && !/^(Control|Arrow|Space)/.test(code)) ||
    (shiftKey && code === 'Tab') ||
    browserKeyCodes.test(code)
  );
}

/** @param {KeyboardEvent} event */
function handleKeyDown(event) {
  const isPageElementKey =
    event.target instanceof Element &&
    event.target.closest('button') &&
    /Tab|Enter|Space/.test(event.code);
  if (isPageElementKey || getOpenDialog() || isBrowserShortcut(event)) {
    return;
  }
  const name = event.altKey ? 'alt_enter' : getKeyName(event.code);
  if (!event.repeat) {
    if (!event.shiftKey) {
      sendKeyLabel(event.code, event.key);
    }
    if (sendKey(name, true)) {
      heldKeyNames.set(event.code, name);
    }
  }
  if (heldKeyNames.has(event.code) || (event.repeat && /^(Arrow|Space|Page)/.test(event.code))) {
    event.preventDefault();
  }
}

/** @param {KeyboardEvent} event */
function handleKeyUp(event) {
  // macOS reports no release of other keys while Command is down.
  for (const [code, name] of heldKeyNames) {
    if (code === event.code || event.key === 'Meta') {
      heldKeyNames.delete(code);
      sendKey(name, false);
    }
  }
}

export function listenToKeyboard() {
  addEventListener('keydown', handleKeyDown);
  addEventListener('keyup', handleKeyUp);

  // Only Chromium has a layout map, and not in a frame. Elsewhere each key press gives its label.
  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const { keyboard } = navigator;
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((character, code) => sendKeyLabel(code, character)),
    () => {},
  );
}
