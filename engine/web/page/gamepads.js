// Reports the connected gamepads to the console, together with the thumb controls, which act as
// one more gamepad.
import { resumeAudio } from './audio.js';
import { getOpenDialog } from './dialogs.js';
import { queueText, wasm } from './wasm.js';

/** @type {Set<string>} The pad_ keys that the thumb controls hold. */
export const touchedKeys = new Set();

/** @type {Set<string>} The ids of the unmapped gamepads whose stick has been at rest. */
const centredPadIds = new Set();
let wasPadActive = false;
/** @type {HTMLDialogElement | undefined} */
let dialogAtPress;

function getGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // An insecure page, or a frame without allow="gamepad".
  }
}

/**
 * Without the standard mapping, only the first stick and button have a likely meaning. Devices
 * that are not gamepads at all tend to report axes that rest at an extreme.
 * @param {Gamepad} pad
 */
function readGamepad({ id, mapping, axes: [x = 0, y = 0], buttons }) {
  const values = buttons.map(({ pressed, value }) => value || Number(pressed));
  if (mapping === 'standard') {
    return { x, y, values };
  }
  if (Math.hypot(x, y) < 0.25) {
    centredPadIds.add(id);
  }
  return centredPadIds.has(id) ? { x, y, values: values.slice(0, 1) } : { x: 0, y: 0, values: [] };
}

export function pollGamepads() {
  const pads = getGamepads().map(readGamepad);
  const dialog = getOpenDialog();
  const isActive = pads.some(({ values }) => values.some((value) => value > 0.5));
  if (isActive !== wasPadActive) {
    wasPadActive = isActive;
    resumeAudio();
    // The release closes it, so that the game does not see the press.
    if (!isActive && dialog === dialogAtPress) {
      dialog?.close();
    }
    dialogAtPress = dialog;
  }
  if (!dialog) {
    for (const { x, y, values } of pads) {
      wasm.add_pad(x * 100, y * 100);
      values.forEach((value, index) => wasm.set_pad_button(index, value * 100));
    }
  }
  for (const key of touchedKeys) {
    queueText(key);
    wasm.add_touched_key();
  }
  wasm.update_pads();
}
