// Clicks and taps on the game, and the thumb controls.
import { getElement, screenCanvas } from './dom.js';
import { pollGamepads, touchedKeys } from './gamepads.js';
import { sendKey } from './keyboard.js';
import { wasm } from './wasm.js';

const directionPad = getElement('d-pad', HTMLElement);
const thumbButtons = /** @type {NodeListOf<HTMLElement>} */ (
  document.querySelectorAll('[data-key], [data-direction]')
);

/** @type {Map<number, { isOnDirectionPad: boolean, keys: string[] }>} By pointer id. */
const thumbs = new Map();
/** @type {Map<number, string>} The key that each pointer on the game holds. */
const clickKeys = new Map();

/**
 * Eight directions, with the four straight ones wider than the diagonals, around a dead zone.
 * @param {PointerEvent} event
 */
function getDirectionKeys({ clientX, clientY }) {
  const { left, top, width, height } = directionPad.getBoundingClientRect();
  const x = (clientX - left) / width - 0.5;
  const y = (clientY - top) / height - 0.5;
  const threshold = Math.max(0.08, Math.hypot(x, y) * 0.5);
  return [
    ...(Math.abs(x) > threshold ? [x < 0 ? 'pad_left' : 'pad_right'] : []),
    ...(Math.abs(y) > threshold ? [y < 0 ? 'pad_up' : 'pad_down'] : []),
  ];
}

function updateTouchedKeys() {
  touchedKeys.clear();
  thumbs.forEach(({ keys }) => keys.forEach((key) => touchedKeys.add(key)));
  for (const { classList, dataset } of thumbButtons) {
    classList.toggle('pressed', touchedKeys.has(dataset.key ?? dataset.direction ?? ''));
  }
  // At once, so that a tap between two frames still counts.
  pollGamepads();
}

/** @param {PointerEvent} event */
function getCanvasPosition({ clientX, clientY }) {
  const { left, top, width, height } = screenCanvas.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) / width) * screenCanvas.width),
    Math.floor(((clientY - top) / height) * screenCanvas.height),
  ];
}

/** @param {PointerEvent} event */
function handlePointerDown(event) {
  const { target, pointerId, button } = event;
  if (!(target instanceof HTMLElement) || target.closest('dialog, nav')) {
    return;
  }
  screenCanvas.focus({ preventScroll: true });
  wasm.set_focus(1); // A phone may send a frame no focus event.
  const isOnDirectionPad = directionPad.contains(target);
  const key = target.closest('[data-key]')?.getAttribute('data-key');
  if (isOnDirectionPad || key) {
    target.setPointerCapture(pointerId);
    thumbs.set(pointerId, { isOnDirectionPad, keys: key ? [key] : getDirectionKeys(event) });
    updateTouchedKeys();
  } else if (target === screenCanvas && (button === 0 || button === 2)) {
    target.setPointerCapture(pointerId);
    const clickKey = button === 0 ? 'click' : 'right_click';
    clickKeys.set(pointerId, clickKey);
    sendKey(clickKey, true, getCanvasPosition(event));
  }
}

/** @param {PointerEvent} event */
function handlePointerMove(event) {
  const thumb = thumbs.get(event.pointerId);
  if (thumb?.isOnDirectionPad) {
    thumb.keys = getDirectionKeys(event);
    updateTouchedKeys();
  }
}

/** @param {PointerEvent} event */
function handlePointerUp(event) {
  const clickKey = clickKeys.get(event.pointerId);
  if (clickKey) {
    clickKeys.delete(event.pointerId);
    sendKey(clickKey, false, getCanvasPosition(event));
  }
  if (thumbs.delete(event.pointerId)) {
    updateTouchedKeys();
  }
}

/** Returns whether the thumb controls are shown from the start. */
export function showThumbControlsIfNeeded() {
  return document.body.classList.toggle('touch', matchMedia('(pointer: coarse)').matches);
}

export function listenToPointers() {
  addEventListener('pointerdown', handlePointerDown);
  addEventListener('pointermove', handlePointerMove);
  addEventListener('pointerup', handlePointerUp);
  addEventListener('pointercancel', handlePointerUp);

  // A laptop with a touch screen gets the controls at its first touch.
  addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType === 'touch') {
      document.body.classList.add('touch');
    }
  });

  // A long press would open a menu, and iOS zooms on a double tap whatever touch-action says.
  for (const element of document.querySelectorAll('#stage, .controls')) {
    for (const type of ['contextmenu', 'touchend']) {
      element.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
  }
}
