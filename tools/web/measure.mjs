// Measures the page against the goals in docs/performance.md. Run it on an idle machine.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { launchBrowser, pagePath } from './browser.mjs';

const sampleSeconds = 8;
const browserStartupMilliseconds = 3000; // Chromium is busy with its own pages at first.
const pageUrl = pathToFileURL(pagePath).href;

/** Games that keep running while the player only walks to and fro. */
const games = [
  { id: 'practice', rate: 30 },
  { id: 'hop', rate: 60 },
];

/**
 * Writes a page that shows one 160x120 image `rate` times a second, and returns its URL.
 * @param {number} rate
 */
function writeMinimalPage(rate) {
  const path = join(dirname(pagePath), `minimal-${rate}.html`);
  writeFileSync(
    path,
    `<!doctype html><canvas width="160" height="120" style="width:800px;image-rendering:pixelated"></canvas>
<script>
const context = document.querySelector('canvas').getContext('2d', { alpha: false });
const image = new ImageData(160, 120);
let count = 0;
(function drawFrame() {
  if (count++ % ${60 / rate} === 0) context.putImageData((image.data.fill(count % 256), image), 0, 0);
  requestAnimationFrame(drawFrame);
})();
</script>`,
  );
  return pathToFileURL(path).href;
}

/** @param {number[]} values */
function getMedian(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs `measure` on `url` in a new browser, in which the global drawTimes lists the time of each
 * putImageData.
 * @template T
 * @param {string} url
 * @param {(page: import('./browser.mjs').Page) => Promise<T>} measure
 */
async function measurePage(url, measure) {
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addInitScript(`{
    window.drawTimes = [];
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...parameters) {
      if (this.canvas.isConnected) drawTimes.push(performance.now());
      putImageData.apply(this, parameters);
    };
  }`);
  await sleep(browserStartupMilliseconds);
  await page.goto(url);
  await page.waitForFunction('drawTimes.length > 0');
  return await measure(page);
}

/**
 * Returns the CPU time of all the browser's processes, in milliseconds for each second of play.
 * @param {import('./browser.mjs').Page} page
 */
async function measureCpu(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const readCpuSeconds = async () =>
    (await session?.send('SystemInfo.getProcessInfo'))?.processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    ) ?? 0;
  await page.keyboard.press('ArrowLeft');
  await sleep(2000);
  const start = await readCpuSeconds();
  await playGame(page);
  return (((await readCpuSeconds()) - start) * 1000) / sampleSeconds;
}

/**
 * Moves right and left in turn, so that every frame differs from the one before.
 * @param {import('./browser.mjs').Page} page
 */
async function playGame(page) {
  for (let index = 0; index < sampleSeconds * 2; index++) {
    await page.keyboard.press(index % 2 === 0 ? 'ArrowRight' : 'ArrowLeft', { delay: 500 });
  }
}

/**
 * Describes the browser's frame intervals during play, with the CPU throttled 6 times.
 * @param {import('./browser.mjs').Page} page
 */
async function measureThrottledFrames(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await page.keyboard.press('ArrowLeft');
  await sleep(2000);
  await page.evaluate('drawTimes.length = 0');
  await playGame(page);
  /** @type {number[]} */
  const times = await page.evaluate('drawTimes');
  const intervals = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  const rate = (1000 * intervals.length) / (times[intervals.length] - times[0]);
  return `${rate.toFixed(1)} frames/s, 99% within ${intervals[Math.floor(intervals.length * 0.99)].toFixed(0)} ms`;
}

/**
 * Returns the median of each page's results. The pages take turns, so that a load affects both.
 * @param {string[]} urls
 * @param {number} repeatCount
 * @param {(page: import('./browser.mjs').Page) => Promise<number>} measure
 */
async function comparePages(urls, repeatCount, measure) {
  const results = urls.map(() => /** @type {number[]} */ ([]));
  for (let index = 0; index < repeatCount * urls.length; index++) {
    results[index % urls.length].push(await measurePage(urls[index % urls.length], measure));
  }
  return results.map(getMedian);
}

console.log(`size: ${gzipSync(readFileSync(pagePath)).length} bytes gzipped`);
const [firstFrame, minimalFirstFrame] = await comparePages(
  [pageUrl, writeMinimalPage(60)],
  5,
  (page) => page.evaluate('drawTimes[0]'),
);
console.log(
  `first frame: ${firstFrame.toFixed(0)} ms, minimal page ${minimalFirstFrame.toFixed(0)} ms`,
);

for (const { id, rate } of games) {
  const url = `${pageUrl}#play=${id}`;
  const [cpu, minimalCpu] = await comparePages([url, writeMinimalPage(rate)], 3, measureCpu);
  console.log(
    `${id}: CPU ${cpu.toFixed(0)} ms/s, minimal page ${minimalCpu.toFixed(0)} ms/s, ratio ${(cpu / minimalCpu).toFixed(2)}`,
  );
  console.log(`${id}: throttled 6x, ${await measurePage(url, measureThrottledFrames)}, of ${rate}`);
}
