// Menu, run, game over, share, open the link elsewhere, race it, reload and find the score: once
// with each device alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  embedUrl,
  fixSeed,
  getStatus,
  openProfile,
  pageUrl,
  phone,
  playClassic,
  runDesktopProgram,
  waitForFrames,
  waitForGameOver,
  waitForStatus,
  waitUntil,
} from './support.mjs';

/** @typedef {import('./support.mjs').Page} Page */
/** @typedef {'up' | 'down' | 'right' | 'action' | 'hitbox' | 'pause'} Control */
/** @typedef {(control: Control, isDown: boolean) => Promise<unknown>} SetControl */

/** @type {(page: Page) => Promise<SetControl>} */
async function connectKeyboard(page) {
  const keys = {
    up: 'w',
    down: 'ArrowDown',
    right: 'ArrowRight',
    action: 'Space',
    hitbox: 'h',
    pause: 'Escape',
  };
  return (control, isDown) => page.keyboard[isDown ? 'down' : 'up'](keys[control]);
}

/** @type {(page: Page) => Promise<SetControl>} */
async function connectGamepad(page) {
  await page.addInitScript(`
    window.pad = {
      id: 'pad', mapping: 'standard', axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 18 }, () => ({ pressed: false, value: 0 })),
    };
    navigator.getGamepads = () => [null, pad];`);
  const indices = { up: 12, down: 13, action: 0, hitbox: 4, pause: 9 };
  return (control, isDown) =>
    page.evaluate(
      control === 'right'
        ? `pad.axes[0] = ${isDown ? 0.9 : 0.1}`
        : `pad.buttons[${indices[control]}] = { pressed: ${isDown}, value: ${Number(isDown)} }`,
    );
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function findThumbButton(page, name) {
  const box = await page.getByRole('button', { name, exact: true }).boundingBox();
  assert.ok(box, `${name} is not visible`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @type {(page: Page) => Promise<SetControl>} */
async function connectTouchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const names = {
    up: 'Up',
    down: 'Down',
    right: 'Right',
    action: 'Action',
    hitbox: 'Switch the hitbox',
    pause: 'Pause',
  };
  return async (control, isDown) =>
    session.send('Input.dispatchTouchEvent', {
      type: isDown ? 'touchStart' : 'touchEnd',
      touchPoints: isDown ? [await findThumbButton(page, names[control])] : [],
    });
}

class Player {
  /**
   * @param {Page} page
   * @param {SetControl} setControl
   */
  constructor(page, setControl) {
    this.page = page;
    this.setControl = setControl;
  }

  /** @param {Control} control */
  async press(control) {
    for (const isDown of [true, false]) {
      await this.setControl(control, isDown);
      await waitForFrames(this.page, 3);
    }
  }

  /** @param {RegExp} pattern */
  async chooseRow(pattern) {
    for (let count = 0; !pattern.test(await waitForStatus(this.page, /./)); count++) {
      assert.ok(count < 30, `no row matches ${pattern}: ${await getStatus(this.page)}`);
      await this.press('down');
    }
    await this.press('action');
  }

  async runRightUntilOver() {
    await this.setControl('right', true);
    const status = await waitForGameOver(this.page);
    await this.setControl('right', false);
    await waitForFrames(this.page, 3);
    return status;
  }
}

const devices = [
  { name: 'the keyboard', connect: connectKeyboard, options: {}, actionLabel: 'Space' },
  { name: 'a gamepad', connect: connectGamepad, options: {}, actionLabel: '(A)' },
  { name: 'touch', connect: connectTouchScreen, options: phone, actionLabel: '(A)' },
];

for (const { name, connect, options, actionLabel } of devices) {
  test(`a run is played, shared, raced and kept with ${name} alone`, async (context) => {
    const page = await openProfile(context, {
      ...options,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const sender = new Player(page, await connect(page));
    await fixSeed(page);
    await page.goto(pageUrl);
    await sender.chooseRow(/Menu\. Classic/);
    await waitForStatus(page, /^Classic/);
    await sender.runRightUntilOver();
    assert.ok((await waitForStatus(page, /Game over.*New best/)).includes(`${actionLabel}: retry`));
    await sender.press('right');
    await waitForStatus(page, /Link copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${pageUrl}#watch=`), link);
    assert.equal(runDesktopProgram('replay', link), 'classic: score 1, ticks 106\n');
    await page.close();

    const otherPage = await openProfile(context, options);
    const receiver = new Player(otherPage, await connect(otherPage));
    await otherPage.goto(link);
    await waitForStatus(otherPage, /Replay of Classic, score 1\b/);
    await receiver.press('hitbox');
    await receiver.chooseRow(/Race this run/);
    await waitForStatus(otherPage, /Race against score 1\b/);
    assert.match(await receiver.runRightUntilOver(), /Race tied/);

    await otherPage.reload();
    await waitForStatus(otherPage, /Replay of Classic/);
    await receiver.press('pause');
    await receiver.chooseRow(/Menu\. Scores/);
    await receiver.press('right');
    await waitForStatus(otherPage, /scores of Classic.*No\. 1: score 1\b/);
  });
}

test('a row can be tapped, and two thumbs work at once while one slides', async (context) => {
  const page = await openProfile(context, phone);
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu/);
  const box = await page.locator('#screen').boundingBox();
  assert.ok(box);
  await page.touchscreen.tap(box.x + box.width * 0.15, box.y + box.height * 0.4);
  assert.match(
    await waitForStatus(page, /^(?!Menu)/),
    /^(Arcade|Practice|Meteors)\..*Start: pause/,
  );

  const session = await page.context().newCDPSession(page);
  const readPressedLabels = () =>
    page
      .locator('.pressed')
      .evaluateAll((elements) => elements.map((element) => element.ariaLabel).join());
  const [left, right, up, action] = await Promise.all(
    ['Left', 'Right', 'Up', 'Action'].map((label) => findThumbButton(page, label)),
  );
  for (const [type, thumb, expected] of /** @type {const} */ ([
    ['touchStart', left, 'Left,Action'],
    ['touchMove', { x: right.x, y: up.y }, 'Up,Right,Action'],
  ])) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [
        { ...thumb, id: 0 },
        { ...action, id: 1 },
      ],
    });
    await waitUntil(readPressedLabels, (labels) => labels === expected, expected);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await waitUntil(readPressedLabels, (labels) => labels === '');
});

test('a device with no standard mapping and no centred stick presses nothing', async (context) => {
  const page = await openProfile(context);
  const player = new Player(page, await connectGamepad(page));
  await page.addInitScript("Object.assign(pad, { mapping: '', axes: [-1, -1] })");
  await page.goto(pageUrl);
  await waitForStatus(page, /^Menu\. Midnight/);
  await player.press('action');
  assert.match(await getStatus(page), /^Menu\. Midnight/);
  await page.evaluate('pad.axes = [0, 0]');
  await player.press('action');
  await waitForStatus(page, /^Midnight/);
});

test('sharing from a frame that blocks the clipboard still gives the link', async (context) => {
  const page = await openProfile(context);
  await fixSeed(page);
  await page.goto(`${embedUrl}?sandbox="allow-scripts"`);
  const frame = page.frames()[1];
  await waitForStatus(frame, /^Menu/);
  await frame.locator('#screen').click({ position: { x: 400, y: 30 } });
  await waitForStatus(frame, /^Midnight/);
  await frame.evaluate('location.hash = "play=classic"');
  await playClassic(page, frame);

  // With both ways blocked, a dialog shows the link. Its button's gesture unblocks the older way.
  await frame.evaluate('document.execCommand = () => !delete document.execCommand');
  await page.keyboard.press('ArrowRight');
  const dialog = frame.getByRole('dialog', { name: 'Share this run' });
  const link = await dialog.getByRole('textbox').inputValue();
  assert.equal(runDesktopProgram('replay', link), 'classic: score 1, ticks 106\n');
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await page.locator('input').click();
  await page.keyboard.press('Control+V');
  assert.equal(await page.locator('input').inputValue(), link);
});
