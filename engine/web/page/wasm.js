// Loads the WebAssembly module, and passes text and pixels across its boundary.

/** @type {Record<string, (...parameters: number[]) => number>} The functions of ../exports.cpp. */
export let wasm;
/** @type {WebAssembly.Memory} */
let memory;
const textDecoder = new TextDecoder();
const textEncoder = new TextEncoder();

/**
 * @param {BufferSource} bytes
 * @param {WebAssembly.ModuleImports} page The functions of ../imports.hpp.
 */
export async function loadWasm(bytes, page) {
  const module = await WebAssembly.compile(bytes);

  // The C library imports a few system calls, such as writing to stderr. The page has none.
  const errorNotImplemented = 52;
  /** @type {WebAssembly.Imports} */
  const imports = { page };
  for (const entry of WebAssembly.Module.imports(module)) {
    (imports[entry.module] ??= {})[entry.name] ??= () => errorNotImplemented;
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  wasm = /** @type {typeof wasm} */ (exports);
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  wasm._initialize();
}

/**
 * Queues text for take_text in C++.
 * @param {string[]} texts
 */
export function queueText(...texts) {
  for (const text of texts) {
    const bytes = textEncoder.encode(text);
    const address = wasm.allocate_text(bytes.length);
    new Uint8Array(memory.buffer, address).set(bytes);
  }
}

/** @param {number} address The address of a page::Text. */
export function readText(address) {
  const [data, size] = new Uint32Array(memory.buffer, address, 2);
  return textDecoder.decode(new Uint8Array(memory.buffer, data, size));
}

/**
 * The result shares the module's memory, so it is valid only until the next call to C++.
 * @param {number} address
 * @param {{ width: number, height: number }} size
 */
export function viewImage(address, { width, height }) {
  return new ImageData(new Uint8ClampedArray(memory.buffer, address, width * height * 4), width);
}

/**
 * @param {number} address
 * @param {number} count
 */
export function viewSamples(address, count) {
  return new Int16Array(memory.buffer, address, count);
}
