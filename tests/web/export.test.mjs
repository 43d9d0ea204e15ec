// `candy-hunt export`, on the starter.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import {
  desktopProgram,
  openProfile,
  phone,
  runDesktopProgram,
  waitForStatus,
} from './support.mjs';

const parentDirectory = mkdtempSync(join(tmpdir(), 'candy-export-'));
after(() => rmSync(parentDirectory, { recursive: true }));

/**
 * Exports the starter, with `edit` applied to its source.
 * @param {string} name
 * @param {(source: string) => string} edit
 */
function exportStarter(name, edit) {
  const directory = join(parentDirectory, name);
  const sourcePath = join(directory, 'game.cpp');
  const pagePath = join(directory, 'page.html');
  runDesktopProgram('new', directory);
  writeFileSync(sourcePath, edit(readFileSync(sourcePath, 'utf8')));
  const { status, stderr } = spawnSync(desktopProgram, ['export', directory, '--out', pagePath], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  return { pagePath, stderr };
}

test('the exported starter is small, matches the desktop, and plays from disk by touch', async (context) => {
  const title = '</title><b>A & B';
  const { pagePath, stderr } = exportStarter(`it's "my" game`, (source) =>
    source.replace('cartridge{', `cartridge{.title = "${title}", `),
  );
  assert.doesNotMatch(stderr, /warning/);
  assert.ok(gzipSync(readFileSync(pagePath)).length <= 130_000);

  const page = await openProfile(context, phone);
  await page.goto(`${pathToFileURL(pagePath)}#play=it-s-my-game`);
  await waitForStatus(page, /Catch the candy/);
  assert.equal(await page.locator('h1').textContent(), title);
  await page.getByRole('button', { name: 'Action' }).tap();
  await waitForStatus(page, /score \d/);
});

test(
  'export warns if the two compilers evaluate a game differently',
  { skip: process.arch !== 'x64' },
  () => {
    // On x86-64, GCC evaluates arguments from the right, and Clang from the left.
    const { stderr } = exportStarter('order', (source) =>
      source.replace(
        'context.random.between(0, screen_width - 16)',
        'std::minus<int>{}(context.random.between(70, 140), context.random.between(0, 70))',
      ),
    );
    assert.match(stderr, /the page and the desktop differ at tick \d+ of the run CH/);
  },
);

test("a game's exception stops the page, which shows its message as text", async (context) => {
  // Only with WebAssembly's 32-bit pointers, because export refuses a game that fails natively.
  const { pagePath } = exportStarter('faulty', (source) =>
    source.replace(
      'get_sprite("town")',
      'get_sprite(sizeof(void*) == 4 && boy_.box.x < 9 ? "<b>" : "town")',
    ),
  );
  const page = await openProfile(context);
  await page.goto(`${pathToFileURL(pagePath)}#play=faulty`);
  await waitForStatus(page, /Catch the candy/);
  await page.keyboard.down('ArrowLeft');
  assert.match((await page.getByRole('alert').textContent()) ?? '', /game\.cpp:\d+.*<b>/);
});
