// Calls a JavaScript function on every case. The files are described in run/sandbox.hpp.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inspect } from 'node:util';
import vm from 'node:vm';

const [form = '', expression = '', sourcePath = ''] = process.argv.slice(2);
/** @type {Set<string>} */
const fieldsRead = new Set();
/** @type {string[]} */
const results = [];

// Output is only counted against its limit, so it skips the console's slow formatting. It also
// avoids process.stdout, which would queue a flood in memory.
let pendingOutput = '';
/** @param {unknown[]} values */
function writeOutput(...values) {
  pendingOutput +=
    values.map((value) => (typeof value === 'string' ? value : '?')).join(' ') + '\n';
  if (pendingOutput.length > 65536) {
    writeFileSync(1, pendingOutput);
    pendingOutput = '';
  }
}

const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
const exports = {};
const { abs, ceil, floor, max, min, sqrt } = Math; // p5.js has these as globals
const stream = { value: { write: writeOutput } };
Object.assign(context, { abs, ceil, floor, max, min, sqrt, Buffer, structuredClone });
Object.assign(context, { process: Object.create(process, { stdout: stream, stderr: stream }) });
Object.assign(context, { exports, module: { exports }, require: createRequire(sourcePath) });
Object.assign(context, { console: new Proxy({}, { get: () => writeOutput }), window: context });

/** A name's statements run when it is first read. */
function defineLazyGlobals() {
  const parts = readFileSync('statements', 'utf8').split('\0');
  /** @type {Map<string, number[]>} */
  const indicesByName = new Map();
  for (let index = 0; index + 2 < parts.length; index += 3) {
    for (const name of parts[index]?.split(' ') ?? []) {
      indicesByName.set(name, [...(indicesByName.get(name) ?? []), index]);
    }
  }
  for (const [name, indices] of indicesByName) {
    const initialValue = context[name];
    const set = (/** @type {unknown} */ value) =>
      Object.defineProperty(context, name, { value, writable: true });
    const get = () => {
      set(initialValue);
      for (const index of indices) {
        const [line, code = ''] = parts.splice(index + 1, 2, '1', '');
        vm.runInContext(code, context, { filename: 'source', lineOffset: Number(line) - 1 });
      }
      return context[name];
    };
    Reflect.defineProperty(context, name, { get, set, configurable: true });
  }
}

/** The file may be a script, CommonJS or an ES module. */
function checkSyntax() {
  const source = readFileSync('source', 'utf8').replace(/^#!/, '//');
  try {
    vm.compileFunction(source, [], { filename: 'source' });
  } catch (error) {
    if (!/import|export|await/.test(String(error))) {
      throw error;
    }
    new vm.SourceTextModule(source, { identifier: 'source' });
  }
}

/** @param {number[]} values */
function makeObject([x = 0, y = 0, w = 0, h = 0]) {
  return { x, y, w, h, width: w, height: h, left: x, top: y, right: x + w, bottom: y + h, size: w };
}

/**
 * An array and an object at once, which records the fields that are read.
 * @param {number[]} values
 */
function makeProbe(values) {
  const box = Object.assign([...values], makeObject(values));
  return new Proxy(Object.defineProperty(box, 'size', { enumerable: false }), {
    get(target, key) {
      if (typeof key === 'string' && !(key in values) && !/^\d/.test(key)) {
        fieldsRead.add(`.${key}`);
      }
      return Reflect.get(target, key);
    },
  });
}

/** @type {Record<string, (a: number[], b: number[]) => unknown[]>} */
const argumentMakers = {
  squares: (a, b) => [...a.slice(0, 3), ...b.slice(0, 3)],
  numbers: (a, b) => [...a, ...b],
  sequence: (a, b) => [a, b],
  object: (a, b) => [makeObject(a), makeObject(b)],
  probe: (a, b) => [makeProbe(a), makeProbe(b)],
};

let errorKind = 'E';
try {
  checkSyntax();
  defineLazyGlobals();
  vm.runInContext(expression, context);
  errorKind = '!';
  const call = expression && vm.runInContext(`(...values) => ${expression}(...values)`, context);
  const cases = [...new Int8Array(readFileSync('cases'))];
  for (let index = 0; index < cases.length; index += 8) {
    const [a, b] = [cases.slice(index, index + 4), cases.slice(index + 4, index + 8)];
    const result = call(...(argumentMakers[form]?.(a, b) ?? []));
    const text = typeof result === 'boolean' ? String(result) : inspect(result).slice(0, 80);
    results.push((result ? '1' : '0') + text);
  }
} catch (error) {
  const line = /\bsource:(\d+)/.exec(String(Object(error).stack))?.[1];
  results.push(errorKind + (line ? `line ${line}: ` : '') + String(error));
}
const lines = [...results, ...fieldsRead].map((line) => `${line.replaceAll('\n', ' ')}\n`);
writeFileSync('results', lines.join(''));
process.exit(0);
