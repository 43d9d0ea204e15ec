import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  chooseRow,
  fixSeed,
  openProfile,
  pageUrl,
  playClassic,
  practiceCode,
  waitForFrames,
  waitForStatus,
} from './support.mjs';

/** @param {import('./support.mjs').Page} page */
function collectLog(page) {
  /** @type {string[]} */
  const messages = [];
  page.on('console', (message) => message.type() === 'info' && messages.push(message.text()));
  return messages;
}

test("two tabs keep each other's scores and settings", async (context) => {
  const first = await openProfile(context);
  const second = await first.context().newPage();
  await fixSeed(first, 17);
  await fixSeed(second, 38);
  await Promise.all([first, second].map((page) => page.goto(`${pageUrl}#play=classic`)));
  for (const page of [first, second]) {
    await page.bringToFront();
    await playClassic(page);
    await page.keyboard.press('Escape');
    await waitForStatus(page, /Menu/);
  }
  await chooseRow(first, /Menu\. Options/);
  await waitForStatus(first, /^Options/);
  await first.keyboard.press('ArrowDown');
  await waitForStatus(first, /Music.*6/);
  await first.keyboard.press('ArrowLeft');
  await waitForStatus(first, /Music.*5/);
  await chooseRow(second, /Menu\. Hop/);
  await waitForStatus(second, /^Hop/);

  await first.goto(pageUrl);
  await waitForStatus(first, /Menu\. Hop/);
  await chooseRow(first, /Menu\. Options/);
  await waitForStatus(first, /^Options/);
  await first.keyboard.press('ArrowDown');
  await waitForStatus(first, /Music.*5/);
  await first.keyboard.press('Escape');
  await chooseRow(first, /Menu\. Classic/);
  await waitForStatus(first, /^Classic/);
  await first.reload();
  await chooseRow(first, /Menu\. Scores/);
  await waitForStatus(first, /No\. 1: score 1\b.*No\. 2: score 1\b/);
});

test('closing the tab keeps the run', async (context) => {
  const page = await openProfile(context);
  await fixSeed(page);

  // No more frames after the first point, so neither a checkpoint nor game over can save it.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      document.querySelector('[role=status]')?.textContent?.includes('score 1')
        ? 0
        : request(callback);
  });
  await page.goto(`${pageUrl}#play=classic`);
  await waitForStatus(page, /Classic/);
  await page.keyboard.down('ArrowRight');
  await waitForStatus(page, /Classic, score 1/);
  const next = await page.context().newPage();
  await next.goto(pageUrl);
  await waitForStatus(next, /^Menu/);
  assert.equal(await next.evaluate(() => localStorage.length), 0);
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);

  await next.waitForFunction(() => localStorage.length > 0);
  await next.reload();
  await waitForStatus(next, /^Menu/);
  await next.keyboard.press('ArrowDown');
  await waitForStatus(next, /Classic.*Best 1\b/);
});

const storageFaults = {
  blocks: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, 'x'.repeat(size));
      } catch {
        // The next size may fit.
      }
    }
  },
};

for (const [word, injectFault] of Object.entries(storageFaults)) {
  test(`failing storage gives one notice with "${word}", and the game plays on`, async (context) => {
    const page = await openProfile(context);
    const messages = collectLog(page);
    await fixSeed(page);
    await page.addInitScript(injectFault);
    await page.goto(pageUrl);
    await chooseRow(page, /Menu\. Hop/);
    await waitForStatus(page, new RegExp(`without saving.*${word}`));
    await page.evaluate('location.hash = "play=classic"');
    await playClassic(page);
    await waitForStatus(page, /not saved/);
    assert.equal(messages.length, 1);
  });
}

test('damaged entries are named, stay text, and are left as they are', async (context) => {
  const page = await openProfile(context);
  const messages = collectLog(page);
  const markup = '<b id=injected>';
  const entries = {
    'candy-hunt:setting:last_choice': `"${markup}"`,
    'candy-hunt:setting:music_volume': '99999999999999999999',
    'candy-hunt:setting:keys.left': `[${markup} \u0000]`,
    [`candy-hunt:setting:${markup}`]: '[',
    [`candy-hunt:run:scores/${markup}`]: markup,
    'candy-hunt:run:scores/cut': `${practiceCode.slice(0, -4)} 1 0`,
    'candy-hunt:run:last': 'x'.repeat(100_000),
  };
  await page.goto(pageUrl);
  await page.evaluate((values) => void Object.assign(localStorage, values), entries);
  await page.reload();
  await waitForStatus(page, /Ignored.*Menu\. Midnight.*No score yet/);
  await waitForFrames(page, 4);
  assert.match(messages.join('\n'), /scores\/cut: the code is cut short/);
  assert.equal(await page.locator('#injected').count(), 0);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), entries);
});

test('an edited score does not enter the table', async (context) => {
  const page = await openProfile(context);
  await fixSeed(page);
  await page.goto(`${pageUrl}#play=classic`);
  await playClassic(page);
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) {
      localStorage.setItem(key, value.replace(' 1 ', ' 999 '));
    }
  });
  await page.goto(pageUrl);
  await waitForStatus(page, /Menu/);
  await page.keyboard.press('ArrowDown');
  assert.doesNotMatch(await waitForStatus(page, /Menu\. Classic.*(No score yet|Best)/), /Best 999/);
});
