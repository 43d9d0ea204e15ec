// Starts Chromium for the browser tests and the measurements.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('playwright-core').Frame} Frame */
/** @typedef {import('playwright-core').BrowserContext} BrowserContext */
/** @typedef {import('playwright-core').BrowserContextOptions} BrowserContextOptions */

export const rootDirectory = resolve(import.meta.dirname, '../..');
export const pagePath = join(rootDirectory, 'build-web/candy-hunt.html');

/** Uses the program that the CHROMIUM variable names, or else the one on PATH. */
export function launchBrowser() {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(directory, name)),
    );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) {
    throw new Error('Chromium is not on PATH: install it, or set CHROMIUM to its path');
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
