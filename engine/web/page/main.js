// Starts the console, and drives it from the browser's frames and events.
import { audioImports, resumeAudio, suspendAudio } from './audio.js';
import { copyText, getOpenDialog, listenToDialogs } from './dialogs.js';
import { displayImports, listenToDisplay } from './display.js';
import { getElement } from './dom.js';
import { pollGamepads } from './gamepads.js';
import { listenToKeyboard } from './keyboard.js';
import { decodeLzma } from './lzma.js';
import { listenToPointers, showThumbControlsIfNeeded } from './pointer.js';
import { storageImports } from './storage.js';
import { traceImports, traceReplayCode } from './trace.js';
import { loadWasm, queueText, readText, wasm } from './wasm.js';

// A deadline that coincides with the display's refresh would get two ticks on one frame and none
// on the next. So a tick may run this much early, and the clock drifts to follow the display.
const earlyToleranceMilliseconds = 2;
const maxDriftMillisecondsPerTick = 0.03;

const clock = { offset: 0, nextDeadline: 0 };
const fatalError = getElement('fatal-error', HTMLElement);

/** @param {string} message */
function showFatalError(message) {
  if (fatalError.hidden) {
    Object.assign(fatalError, { textContent: `The game has stopped: ${message}`, hidden: false });
    suspendAudio();
  }
}

/** @param {number} timestamp */
function runFrame(timestamp) {
  const lateness = timestamp + clock.offset - clock.nextDeadline;
  if (lateness > -earlyToleranceMilliseconds) {
    if (lateness < earlyToleranceMilliseconds) {
      clock.offset -=
        Math.sign(lateness) * Math.min(Math.abs(lateness), maxDriftMillisecondsPerTick);
    }
    pollGamepads();
    clock.nextDeadline = wasm.advance_to(clock.nextDeadline + Math.max(lateness, 0));
  }
  if (fatalError.hidden) {
    requestAnimationFrame(runFrame);
  }
}

function openFragment() {
  const fragment = location.hash.slice(1);
  try {
    queueText(decodeURIComponent(fragment));
  } catch {
    queueText(fragment);
  }
  wasm.open_fragment();
}

/** @param {boolean} hasFocus */
function setFocus(hasFocus) {
  wasm.set_focus(Number(hasFocus && !getOpenDialog()));
  updateFocusHint();
}

/** A frame gets no keys until it is clicked. */
function updateFocusHint() {
  getElement('focus-hint', HTMLElement).hidden =
    parent === window || document.hasFocus() || document.body.classList.contains('touch');
}

function listenToPage() {
  addEventListener('hashchange', () => {
    getOpenDialog()?.close();
    openFragment();
  });
  addEventListener('focus', () => setFocus(true));
  addEventListener('blur', () => setFocus(false));
  addEventListener('pagehide', () => setFocus(false));
  document.addEventListener('visibilitychange', () => {
    setFocus(!document.hidden && document.hasFocus());
    (document.hidden ? suspendAudio : resumeAudio)();
  });
  for (const type of ['keydown', 'pointerdown', 'pointerup']) {
    addEventListener(type, () => fatalError.hidden && resumeAudio());
  }
  updateFocusHint();
}

const hostImports = {
  get_date: () => Date.now(),
  get_utc_offset_minutes: () => -new Date().getTimezoneOffset(),
  generate_seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  /** @param {number} message */
  log_message: (message) => console.info(readText(message)),
  /** @param {number} message */
  show_fatal_error: (message) => showFatalError(readText(message)),
  /** @param {number} text */
  copy_text: (text) => copyText(readText(text)),
};

async function startPage() {
  const hasThumbControls = showThumbControlsIfNeeded();
  const { text, dataset } = getElement('program', HTMLScriptElement);
  await loadWasm(decodeLzma(atob(text), Number(dataset.size)), {
    ...hostImports,
    ...storageImports,
    ...audioImports,
    ...displayImports,
    ...traceImports,
  });

  // A document from srcdoc, a blob or a data URL has no address to share.
  queueText(/^(https?|file):$/.test(location.protocol) ? location.href.split('#')[0] : '');
  if (wasm.start(Number(hasThumbControls))) {
    openFragment();
    listenToDisplay();
    listenToDialogs();
    listenToKeyboard();
    listenToPointers();
    listenToPage();
    Object.assign(window, { traceReplayCode });
    runFrame(performance.now());
  }
}

addEventListener('error', ({ error }) => {
  if (error?.name === 'RuntimeError' || error instanceof RangeError) {
    showFatalError(error.message);
  }
});
startPage().catch((error) => {
  const isUnsupported = error instanceof ReferenceError || error.name === 'CompileError';
  showFatalError(
    isUnsupported ? 'it needs WebAssembly, in a browser from 2023 or later' : `${error}`,
  );
});
