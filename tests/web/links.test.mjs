import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { rootDirectory } from '../../tools/web/browser.mjs';
import {
  openProfile,
  pageUrl,
  practiceCode,
  runDesktopProgram,
  waitForFrames,
  waitForStatus,
} from './support.mjs';

test('every golden replay has the same score and trace as on the desktop', async (context) => {
  const page = await openProfile(context);
  const directory = join(rootDirectory, 'tests/golden/replays-1');
  const paths = readdirSync(directory).map((name) => join(directory, name));
  assert.ok(paths.length >= 10);
  for (const path of paths) {
    const code = runDesktopProgram('encode', path).trim();
    const [, score] = /^score = (\d+)/m.exec(readFileSync(path, 'utf8')) ?? [];
    await page.goto(`${pageUrl}#watch=${code}`);
    await waitForStatus(page, new RegExp(`score ${score}\\b`));
    const trace = await page.evaluate(`traceReplayCode('${code}')`);
    assert.ok(
      trace === runDesktopProgram('replay', path, '--trace'),
      `the traces of ${path} differ`,
    );
  }
});

test('each kind of link opens its screen, on load and on a change of the address', async (context) => {
  const page = await openProfile(context);
  for (const [fragment, pattern] of Object.entries({
    'play=Meteors': /^Meteors\./,
    'daily=flap': /daily.*Flap|Flap.*daily/i,
    lab: /^Lab/,
    [`watch=%20${practiceCode}%0A`]: /Replay of Practice, score 1\b/,
    [`race=${practiceCode}`]: /(race|rival).*score 1\b/i,
    '': /^Menu/,
  })) {
    await page.goto(`${pageUrl}#${fragment}`);
    await waitForStatus(page, pattern);
    await page.reload();
    await waitForStatus(page, pattern);
  }
});

test('a bad link names its cause, stays text, and leaves the menu working', async (context) => {
  const page = await openProfile(context);
  const markup = '<b id=injected>';
  for (const [fragment, pattern] of Object.entries({
    [`watch=${practiceCode.slice(0, -5)}`]: /cut short/,
    [`race=${practiceCode.replace('Qc', 'Qd')}`]: /altered/,
    [`watch=${practiceCode.replace('CH1', 'CH2')}`]: /newer version/,
    [`watch=${markup}`]: /not a replay code/,
    [`play=${markup}%ff%`]: /unknown game: expected .*classic/,
    [markup]: /Unknown link/,
  })) {
    await page.goto(`${pageUrl}#${fragment}`);
    assert.match(await waitForStatus(page, pattern), /Menu\. /);
    assert.equal(await page.locator('#injected').count(), 0);
  }

  // An ordinary notice would end sooner.
  await waitForFrames(page, 240);
  await waitForStatus(page, /Unknown link/);
  await page.keyboard.press('ArrowDown');
  await waitForStatus(page, /^Menu/);
});

test('a typed code, a pasted link and a dropped file open, unless they are too long', async (context) => {
  const page = await openProfile(context, { permissions: ['clipboard-read', 'clipboard-write'] });
  /** @param {string} text */
  const dropFile = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'run.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, text);
  const inputMethods = [
    async () => {
      await page.getByRole('button', { name: 'Open a code' }).click();
      await page.keyboard.type(practiceCode);
    },
    async () => {
      await page.evaluate(
        (link) => navigator.clipboard.writeText(link),
        `${pageUrl}#race=${practiceCode}`,
      );
      await page.keyboard.press('Control+V');
    },
    () => dropFile(`\ufeff${practiceCode}\r\n`),
  ];
  for (const enterCode of inputMethods) {
    await page.goto(pageUrl);
    await waitForStatus(page, /^Menu/);
    await enterCode();
    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await waitForStatus(page, /Replay of Practice, score 1\b/);
  }
  await dropFile('CH1'.padEnd(5 << 20, 'A'));
  await waitForStatus(page, /too long/);
});
