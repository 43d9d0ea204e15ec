// Joins engine/web/page and a WebAssembly module into one HTML file.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { literalContextBits } from '../../engine/web/page/lzma.js';

/**
 * Node has no LZMA encoder, but Python has, and Emscripten needs Python anyway.
 * @param {Uint8Array} input
 */
export function encodeLzma(input) {
  const script = `import lzma, sys
filters = [dict(id=lzma.FILTER_LZMA1, preset=6, nice_len=273, lc=${literalContextBits}, lp=0, pb=0)]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_RAW, filters=filters))`;
  return execFileSync('python3', ['-I', '-c', script], { input, maxBuffer: Infinity });
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Removes indentation, blank lines, and the comments that start a line.
 * @param {string} source
 */
function compactSource(source) {
  return source.replace(/^\s*(\/\/.*|\/\*[^]*?\*\/)/gm, '').replace(/^\s+/gm, '');
}

/**
 * Concatenates a module after its dependencies. The modules then share one scope, so they use only
 * named imports, and their top-level names are unique.
 * @param {string} directory
 * @param {string} name
 * @param {Set<string>} includedNames
 * @returns {string}
 */
function bundleModule(directory, name, includedNames = new Set()) {
  if (includedNames.has(name)) {
    return '';
  }
  includedNames.add(name);
  return readFileSync(join(directory, name), 'utf8')
    .replace(/^export /gm, '')
    .replace(/^import [^]*? from '(.*)';/gm, (_, path) =>
      bundleModule(directory, path, includedNames),
    );
}

/**
 * @param {string} directory engine/web/page
 * @param {{ id: string, title: string, wasm: Uint8Array }} program
 */
export function packPage(directory, { id, title, wasm }) {
  /** @param {string} name */
  const readSource = (name) => compactSource(readFileSync(join(directory, name), 'utf8'));
  /** @type {Record<string, string>} */
  const fields = {
    id: escapeHtml(id),
    title: escapeHtml(title),
    style: readSource('style.css') + readSource('touch.css'),
    script: compactSource(bundleModule(directory, './main.js')),
    size: `${wasm.length}`,
    program: encodeLzma(wasm).toString('base64'),
  };
  return readSource('index.html').replace(/\{\{(\w+)\}\}/g, (_, name) => fields[name]);
}
