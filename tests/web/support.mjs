// A browser, a local server for the page, and the actions of a player.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { launchBrowser, pagePath, rootDirectory } from '../../tools/web/browser.mjs';

/** @typedef {import('../../tools/web/browser.mjs').Page} Page */
/** @typedef {import('../../tools/web/browser.mjs').Frame} Frame */
/** @typedef {import('../../tools/web/browser.mjs').BrowserContextOptions} BrowserContextOptions */
/** @typedef {import('node:test').TestContext} TestContext */

const timeoutMilliseconds = 30_000;

// /embed?ATTRIBUTES is a scrolling page with the game in a frame from another origin.
const server = createServer((request, response) => {
  const [path, query] = (request.url ?? '').split('?');
  response.setHeader('Content-Type', 'text/html');
  response.end(
    path === '/embed'
      ? `<input><iframe width="640" height="480" src="${pageUrl}" ${decodeURIComponent(query ?? '')}></iframe><p style="height:300vh">`
      : readFileSync(pagePath),
  );
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
export const pageUrl = `http://127.0.0.1:${port}/candy-hunt.html`;
export const embedUrl = `http://localhost:${port}/embed`;

const browser = await launchBrowser();
after(async () => {
  await browser.close();
  server.close();
});

/** @type {BrowserContextOptions} */
export const phone = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/**
 * Returns a blank tab in a fresh profile. The test fails if a page of that profile throws.
 * @param {TestContext} test
 * @param {BrowserContextOptions} options
 */
export async function openProfile(test, options = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(timeoutMilliseconds);
  /** @type {Error[]} */
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context.newPage();
}

/**
 * Polls `read` until `isExpected` accepts its result, and returns that result.
 * @template T
 * @param {() => Promise<T>} read
 * @param {(value: T) => unknown} isExpected
 * @param {string} description
 */
export async function waitUntil(read, isExpected, description = `${isExpected}`) {
  const deadline = performance.now() + timeoutMilliseconds;
  for (;;) {
    const value = await read();
    if (isExpected(value)) {
      return value;
    }
    assert.ok(
      performance.now() < deadline,
      `expected ${description}, got ${JSON.stringify(value)}`,
    );
    await sleep(20);
  }
}

/** @param {Page | Frame} page */
export async function getStatus(page) {
  return (await page.locator('[role=status]').textContent()) ?? '';
}

/**
 * @param {Page | Frame} page
 * @param {RegExp} pattern
 */
export function waitForStatus(page, pattern) {
  return waitUntil(
    () => getStatus(page),
    (status) => pattern.test(status),
    `the status to match ${pattern}`,
  );
}

/**
 * The console runs a tick on at least every second frame.
 * @param {Page | Frame} page
 * @param {number} frameCount
 */
export function waitForFrames(page, frameCount) {
  return page.evaluate(async (count) => {
    for (let index = 0; index < count; index++) {
      await new Promise(requestAnimationFrame);
    }
  }, frameCount);
}

/**
 * Makes every seed the same. With 17 and with 38, holding right in Classic scores 1 point, and the
 * game is over on tick 106.
 * @param {Page} page
 * @param {17 | 38} seed
 */
export function fixSeed(page, seed = 17) {
  return page.addInitScript(`crypto.getRandomValues = (array) => array.fill(${seed})`);
}

/**
 * Plays Classic from its start card to game over, with a seed from fixSeed.
 * @param {Page} page
 * @param {Page | Frame} frame
 */
export async function playClassic(page, frame = page) {
  await waitForStatus(frame, /Classic\. Eat candy/);
  await page.keyboard.down('ArrowRight');
  await waitForGameOver(frame);
  await page.keyboard.up('ArrowRight');
}

/**
 * Also waits out the third of a second for which the screen ignores input.
 * @param {Page | Frame} page
 */
export async function waitForGameOver(page) {
  const status = await waitForStatus(page, /(Game over|Race tied).*score 1\b/);
  await waitForFrames(page, 30);
  return status;
}

/**
 * Moves down a list until the status names the row, and chooses it.
 * @param {Page} page
 * @param {RegExp} pattern
 */
export async function chooseRow(page, pattern) {
  await page.bringToFront(); // A tab behind another gets few frames.
  await waitForStatus(page, /./);
  const moveDown = async () => {
    await waitForFrames(page, 4);
    const status = await getStatus(page);
    await page.keyboard.press(pattern.test(status) ? 'Enter' : 'ArrowDown');
    return status;
  };
  await waitUntil(moveDown, (status) => pattern.test(status), `a row that matches ${pattern}`);
}

export const desktopProgram =
  process.env.CANDY_HUNT_PROGRAM ?? join(rootDirectory, 'build/candy-hunt');

/**
 * Returns the stdout of the desktop program.
 * @param {string[]} parameters
 */
export function runDesktopProgram(...parameters) {
  return execFileSync(desktopProgram, parameters, { encoding: 'utf8', maxBuffer: Infinity });
}

/** The example in docs/replays.md: Practice, with a score of 1. */
export const practiceCode = 'CH1EwhwcmFjdGljZQcAAABIN_wgAQQ0e9b6b35';
