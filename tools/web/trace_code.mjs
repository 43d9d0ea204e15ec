// Usage: node trace_code.mjs MODULE.wasm CODE
// Prints the trace that a page's module gives for a replay code, with no browser.
import { readFileSync } from 'node:fs';

import { traceImports, traceReplayCode } from '../../engine/web/page/trace.js';
import { loadWasm, queueText, wasm } from '../../engine/web/page/wasm.js';

const [modulePath, code] = process.argv.slice(2);
await loadWasm(readFileSync(modulePath), { ...traceImports, read_entries: () => 0 });
queueText('');
wasm.start(0);
process.stdout.write(traceReplayCode(code));
