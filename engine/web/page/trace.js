// Plays a replay code with no display, to compare the page with the desktop.
import { queueText, readText, wasm } from './wasm.js';

let traceText = '';

export const traceImports = {
  /** @param {number} rows */
  append_trace: (rows) => void (traceText += readText(rows)),
};

/**
 * Returns the CSV trace of a code, as `candy-hunt replay CODE --trace` prints it.
 * @param {string} code
 */
export function traceReplayCode(code) {
  traceText = '';
  queueText(code);
  if (!wasm.trace_code()) {
    throw new Error(traceText);
  }
  return traceText;
}
