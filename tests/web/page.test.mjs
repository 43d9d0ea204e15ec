import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { pagePath, rootDirectory } from '../../tools/web/browser.mjs';
import { packPage } from '../../tools/web/pack_page.mjs';
import {
  chooseRow,
  embedUrl,
  openProfile,
  pageUrl,
  phone,
  waitForFrames,
  waitForStatus,
  waitUntil,
} from './support.mjs';

test('the page takes at most 175 kB gzipped', () => {
  const size = gzipSync(readFileSync(pagePath)).length;
  assert.ok(size <= 175_000, `it takes ${size} bytes`);
});

test('the page works from disk and from a server, with no request but its own', async (context) => {
  for (const url of [pathToFileURL(pagePath).href, pageUrl]) {
    const page = await openProfile(context);
    /** @type {string[]} */
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(url);
    await chooseRow(page, /Menu\. Classic/);
    await waitForStatus(page, /^Classic/);
    assert.deepEqual(requests, [url]);
    assert.match((await page.locator('link[rel=icon]').getAttribute('href')) ?? '', /^data:image/);
  }
});

test("a program's title stays text", async (context) => {
  const title = `</title><b id="injected">'$& {{script}}`;
  const page = await openProfile(context, { javaScriptEnabled: false });
  await page.setContent(
    packPage(join(rootDirectory, 'engine/web/page'), { id: title, title, wasm: new Uint8Array() }),
  );
  assert.equal(await page.title(), title);
  assert.equal(await page.locator('#injected').count(), 0);
});

test('pixels are whole, and the thumb controls are on screen and beside the game', async (context) => {
  for (const [width, height, deviceScaleFactor, hasTouch] of [
    [1366, 657, 1.25, 0],
    [320, 480, 2, 1],
    [412, 780, 2.625, 1],
    [568, 300, 2, 1],
    [844, 390, 3, 1],
    [820, 1100, 2, 1],
  ]) {
    const page = await openProfile(context, {
      ...(hasTouch ? phone : {}),
      viewport: { width, height },
      deviceScaleFactor,
    });
    await page.goto(pageUrl);
    await waitForStatus(page, /^Menu/);
    const [game, ...controls] = await page.evaluate(() =>
      ['#screen', '#d-pad, [data-key], nav button']
        .flatMap((selector) => [...document.querySelectorAll(selector)])
        .filter((element) => element.checkVisibility())
        .map((element) => /** @type {DOMRect} */ (element.getBoundingClientRect().toJSON())),
    );
    const label = `${width}x${height}: ${JSON.stringify(game)}`;
    const scale = (game.width * deviceScaleFactor) / 160;
    assert.ok(Math.abs(scale - Math.round(scale)) < 0.001 && scale > 2.9, label);
    assert.equal(controls.length, hasTouch ? 8 : 3, label);
    for (const box of [game, ...controls]) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, label);
    }
    for (const box of controls) {
      assert.ok(
        box.right <= game.left ||
          box.left >= game.right ||
          box.bottom <= game.top ||
          box.top >= game.bottom,
        label,
      );
      assert.ok(Math.min(box.width, box.height) >= 44, label);
    }
    await page.close();
  }
});

test('a screenshot is a PNG of 480x360, from the key and from the button', async (context) => {
  const page = await openProfile(context);
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu/);
  for (const takeScreenshot of [
    () => page.keyboard.press('F12'),
    () => page.getByRole('button', { name: 'Screenshot' }).click(),
  ]) {
    const [download] = await Promise.all([page.waitForEvent('download'), takeScreenshot()]);
    assert.match(download.suggestedFilename(), /^candy-hunt-\d{8}-\d{6}\.png$/);
    const png = readFileSync(await download.path());
    assert.deepEqual(
      [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ['PNG', 480, 360],
    );
  }
});

test('fullscreen follows the key, the button and the browser', async (context) => {
  const page = await openProfile(context);
  /** @param {boolean} expected */
  const waitForFullscreen = async (expected) => {
    await waitUntil(
      () => page.evaluate(() => document.fullscreenElement !== null),
      (value) => value === expected,
    );
    await waitForFrames(page, 4);
  };
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu/);
  await page.getByRole('button', { name: 'Fullscreen' }).click();
  await waitForFullscreen(true);
  await page.keyboard.press('Alt+Enter');
  await waitForFullscreen(false);
  await page.keyboard.press('F11');
  await waitForFullscreen(true);
  await page.evaluate(() => document.exitFullscreen());
  await waitForFullscreen(false);
  await page.keyboard.press('F11');
  await waitForFullscreen(true);
});

test('sound starts on a gesture, stops on mute, and resumes after a suspension', async (context) => {
  const page = await openProfile(context);
  await page.addInitScript(`{
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        connect.call(this, (window.analyser ??= new AnalyserNode(this.context)));
      }
      return connect.call(this, target);
    };
    window.isAudible = () => {
      const samples = new Float32Array(2048);
      window.analyser?.getFloatTimeDomainData(samples);
      return window.analyser?.context.state === 'running' && samples.some((sample) => Math.abs(sample) > 0.005);
    };
  }`);
  /** @param {boolean} expected */
  const waitForSound = (expected) =>
    waitUntil(
      () => page.evaluate('isAudible()'),
      (value) => value === expected,
    );
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu/);
  await page.keyboard.press('x');
  await waitForSound(true);
  await page.keyboard.press('m');
  await waitForStatus(page, /Sound off/);
  await waitForSound(false);
  await page.evaluate('analyser.context.suspend()');
  await page.keyboard.press('m');
  await waitForSound(true);
});

test('the speed of a game does not depend on the refresh rate', async (context) => {
  for (const refreshRate of [59.94, 60, 144]) {
    const page = await openProfile(context);
    await page.addInitScript('requestAnimationFrame = (callback) => (window.nextFrame = callback)');
    await page.goto(`${pageUrl}#play=practice`);
    await waitForStatus(page, /^Practice/);
    await page.keyboard.down('ArrowRight');
    // Ten seconds of frames, with timestamps rounded as Firefox and Safari round them.
    const code = await page.evaluate(`{
      const start = performance.now();
      nextFrame(start + 1000);
      for (let frame = 1; frame <= ${10 * refreshRate}; frame++) {
        nextFrame(Math.round(start + 1000 + (frame * 1000) / ${refreshRate}));
      }
      dispatchEvent(new Event('blur'));
      localStorage['candy-hunt:run:last'].split(' ')[0];
    }`);
    /** @type {string} */
    const trace = await page.evaluate(`traceReplayCode('${code}')`);
    const tickCount = parseInt(trace.trimEnd().split('\n').at(-1) ?? '');
    assert.ok(tickCount >= 299 && tickCount <= 306, `${tickCount} ticks at ${refreshRate} Hz`);
  }
});

test('in a frame, a click takes the focus, keys do not scroll, and a click outside pauses', async (context) => {
  const page = await openProfile(context);
  await page.goto(`${embedUrl}?sandbox="allow-scripts"`);
  const frame = page.frames()[1];
  await waitForStatus(frame, /^Menu/);
  await page.locator('input').click();
  await frame.getByText('Click the game').waitFor();
  await frame.locator('#screen').click({ position: { x: 400, y: 30 } });
  await frame.getByText('Click the game').waitFor({ state: 'hidden' });
  await frame.evaluate('location.hash = "play=practice"');
  await waitForStatus(frame, /Practice\. Eat/);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await waitForStatus(frame, /Practice, score/);
  await page.locator('input').click();
  await waitForStatus(frame, /Paused/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the browser's shortcuts are left alone", async (context) => {
  const page = await openProfile(context);
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu/);
  await page.evaluate(`window.keptKeys = [];
    addEventListener('keydown', (event) => event.defaultPrevented && keptKeys.push(event.code))`);
  for (const key of ['w', 'Control+s', 'Meta+d', 'Alt+d', 'F6', 'Shift+Tab']) {
    await page.keyboard.press(key);
  }
  const keptKeys = /** @type {string[]} */ (await page.evaluate('keptKeys'));
  assert.deepEqual(
    keptKeys.filter((code) => !/^(Control|Shift)/.test(code)),
    ['KeyW'],
  );
});
