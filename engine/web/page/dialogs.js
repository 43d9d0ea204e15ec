// Codes into and out of the page: pasting, dropping a file, and the clipboard.
import { getElement, screenCanvas } from './dom.js';
import { queueText, wasm } from './wasm.js';

const codeDialog = getElement('code-dialog', HTMLDialogElement);
const codeInput = getElement('code-input', HTMLInputElement);
const shareDialog = getElement('share-dialog', HTMLDialogElement);
const shareText = getElement('share-text', HTMLInputElement);

/** Mirrors max_replay_code_length. The console refuses longer text, so it skips the dialog. */
const maxCodeLength = 4 << 20;

export function getOpenDialog() {
  return [codeDialog, shareDialog].find((dialog) => dialog.open);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function showDialog(dialog, input, text) {
  wasm.set_focus(0);
  input.value = text;
  dialog.returnValue = '';
  dialog.showModal();
  input.select();
}

/** The older command needs a gesture, but neither a secure page nor a frame's permission. */
function copyShareText() {
  shareText.select();
  if (document.execCommand('copy')) {
    shareDialog.close();
    wasm.report_text_copied();
  }
}

/**
 * If the browser blocks the clipboard, a dialog shows the text.
 * @param {string} text
 */
export function copyText(text) {
  // In a promise, because the console must not be called from inside its own request.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => wasm.report_text_copied(),
      () => {
        showDialog(shareDialog, shareText, text);
        copyShareText();
      },
    );
}

/**
 * @param {string} mode watch or race
 * @param {string} code
 */
function openCode(mode, code) {
  queueText(`${mode}=${code}`);
  wasm.open_fragment();
}

function offerCode(text = '') {
  if (text.length > maxCodeLength) {
    openCode('watch', text);
  } else {
    showDialog(codeDialog, codeInput, text);
  }
}

export function listenToDialogs() {
  getElement('open-code', HTMLButtonElement).onclick = () => offerCode('');
  getElement('share-copy', HTMLButtonElement).onclick = copyShareText;
  addEventListener('paste', (event) => {
    if (!getOpenDialog()) {
      event.preventDefault();
      offerCode(event.clipboardData?.getData('text'));
    }
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = file
      ? await file.slice(0, 2 * maxCodeLength).text()
      : event.dataTransfer?.getData('text');
    offerCode(text);
  });

  for (const dialog of [codeDialog, shareDialog]) {
    dialog.onclose = () => {
      screenCanvas.focus({ preventScroll: true });
      wasm.set_focus(1);
      if (dialog.returnValue) {
        openCode(dialog.returnValue, codeInput.value);
      }
    };
  }
}
