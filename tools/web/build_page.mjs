// Builds one HTML file from the engine and a program's sources, which define
// engine::make_web_config. Run it through build-page.sh, which provides Emscripten.
//
//   --id ID --title TITLE --output FILE --cache DIRECTORY [--wasm-output FILE]
//   [--include DIRECTORY]... [--resources SYMBOL=DIRECTORY]... SOURCE...
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { gzipSync } from 'node:zlib';

import { packPage } from './pack_page.mjs';

const root = resolve(import.meta.dirname, '../..');
const commonFlags = ['-Oz', '-flto', '-msimd128', '-fwasm-exceptions', '-Wno-version-check'];
const compileFlags = [
  ...commonFlags,
  '-std=c++23',
  '-DNDEBUG',
  '-ffp-contract=off',
  '-fno-c++-static-destructors',
  '-fno-threadsafe-statics',
];
// For code with no handler. An exception still passes through it, but runs no destructor there.
const reducedRuntimeFlags = ['-fignore-exceptions', '-fno-rtti'];
const linkFlags = [
  ...commonFlags,
  '--no-entry',
  '-sSTANDALONE_WASM',
  '-sFILESYSTEM=0',
  '-sMALLOC=emmalloc',
  '-sALLOW_MEMORY_GROWTH',
  '-sSTACK_SIZE=8MB', // as on the desktop
];

const { values: options, positionals: programSources } = parseArgs({
  allowPositionals: true,
  options: {
    id: { type: 'string', default: 'game' },
    title: { type: 'string', default: 'Game' },
    output: { type: 'string', default: 'game.html' },
    cache: { type: 'string', default: 'build-web/cache' },
    'wasm-output': { type: 'string' },
    include: { type: 'string', multiple: true, default: [] },
    resources: { type: 'string', multiple: true, default: [] },
  },
});
const includeFlags = [root, ...options.include.map((path) => resolve(path))].flatMap((path) => [
  `-I${path}`,
  `-ffile-prefix-map=${path}/=`, // A page must not reveal its author's directories.
]);
fs.mkdirSync(options.cache, { recursive: true });
const workDirectory = fs.mkdtempSync(join(resolve(options.cache), 'work-'));

/**
 * Returns the program's stdout, and forwards its stderr.
 * @param {string} program
 * @param {string[]} parameters
 */
async function runProgram(program, parameters) {
  const result = promisify(execFile)(program, parameters, { maxBuffer: Infinity });
  result.child.stderr?.pipe(process.stderr);
  return (await result).stdout;
}

/**
 * @param {string} directory
 * @param {string} extension
 */
function listFiles(directory, extension) {
  const names = fs.readdirSync(directory, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => join(directory, name));
}

/**
 * Returns the path of a generated source file.
 * @param {string} specification SYMBOL=DIRECTORY
 */
async function embedResources(specification) {
  const [symbol] = specification.split('=', 1);
  const directory = resolve(specification.slice(symbol.length + 1));
  const output = join(workDirectory, `${symbol.replaceAll('::', '_')}.cpp`);
  const variables = {
    DIRECTORY: directory,
    FILES: listFiles(directory, '.txt')
      .map((path) => relative(directory, path))
      .join(';'),
    SYMBOL: symbol,
    PATH_PREFIX:
      basename(dirname(directory)) === 'res' ? `res/${basename(directory)}` : basename(directory),
    OUTPUT: output,
  };
  const definitions = Object.entries(variables).map(([name, value]) => `-D${name}=${value}`);
  await runProgram('cmake', [...definitions, '-P', join(root, 'tools/cmake/embed.cmake')]);
  return output;
}

/** @param {string} path */
function needsFullRuntime(path) {
  return /\b(catch\s*\(|dynamic_cast\s*<|typeid\s*\()/.test(fs.readFileSync(path, 'utf8'));
}

/**
 * Compiles the sources as one translation unit, unless the cache has an object file for the same
 * preprocessed text. Returns that file's path.
 * @param {string} name
 * @param {string[]} sources
 */
async function compileUnit(name, sources) {
  const unit = join(workDirectory, `${name}.cpp`);
  fs.writeFileSync(unit, sources.map((path) => `#include "${resolve(path)}"\n`).join(''));
  const preprocessed = await runProgram('em++', [...compileFlags, ...includeFlags, unit, '-E']);

  // A line marker with no flag 3 enters a file that is not a system header.
  const ownFiles = [...preprocessed.matchAll(/^# 1 "(\/.*)" 1$/gm)].map((match) =>
    JSON.parse(`"${match[1]}"`),
  );
  const flags = [...compileFlags, ...(ownFiles.some(needsFullRuntime) ? [] : reducedRuntimeFlags)];
  const hash = createHash('sha256')
    .update(`${flags}`)
    .update(preprocessed.replaceAll(basename(workDirectory), ''));
  const object = join(options.cache, `${name}-${hash.digest('hex').slice(0, 16)}.o`);
  if (!fs.existsSync(object)) {
    await runProgram('em++', [...flags, ...includeFlags, unit, '-c', '-o', `${unit}.o`]);
    fs.renameSync(`${unit}.o`, object);
  }
  return object;
}

async function buildPage() {
  const engineResources = ['core', 'console'].map(
    (name) => `engine::${name}_resources=${root}/res/${name}`,
  );
  /** @param {string[]} layers */
  const listLayers = (...layers) =>
    layers.flatMap((layer) => listFiles(join(root, 'engine', layer), '.cpp'));
  const coreSources = [
    ...listLayers('core', 'replay', 'audit'),
    ...(await Promise.all(engineResources.map(embedResources))),
  ];
  const consoleSources = listLayers('console', 'web');
  const units = {
    core: coreSources.filter((path) => !needsFullRuntime(path)),
    console: consoleSources.filter((path) => !needsFullRuntime(path)),
    handlers: [...coreSources, ...consoleSources].filter(needsFullRuntime),
    program: [...programSources, ...(await Promise.all(options.resources.map(embedResources)))],
  };
  const compilations = Object.entries(units).map(([name, sources]) => compileUnit(name, sources));
  await Promise.allSettled(compilations);
  const wasmPath = options['wasm-output'] ?? join(workDirectory, 'program.wasm');
  await runProgram('em++', [...linkFlags, ...(await Promise.all(compilations)), '-o', wasmPath]);

  const page = packPage(join(root, 'engine/web/page'), {
    ...options,
    wasm: fs.readFileSync(wasmPath),
  });
  fs.mkdirSync(dirname(options.output), { recursive: true });
  const temporaryPath = `${options.output}.${process.pid}.tmp`;
  fs.writeFileSync(temporaryPath, page);
  fs.renameSync(temporaryPath, options.output);
  console.log(`Wrote ${options.output}: ${Math.ceil(gzipSync(page).length / 1000)} kB gzipped`);
}

try {
  await buildPage();
} catch (error) {
  // A compiler has already printed its own errors.
  const isFromProgram = error instanceof Error && 'stderr' in error && error.stderr;
  console.error(`The page was not built${isFromProgram ? '.' : `: ${error}`}`);
  process.exitCode = 1;
} finally {
  fs.rmSync(workDirectory, { recursive: true });
}
