import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openProfile, pageUrl, phone, waitForStatus } from './support.mjs';

test("the Lab's exhaustive test can be edited by touch alone", async (context) => {
  const page = await openProfile(context, phone);
  await page.goto(`${pageUrl}#lab`);
  await waitForStatus(page, /^Lab 1 of 4/);
  const box = await page.locator('canvas').boundingBox();
  assert.ok(box);
  const tapCanvas = (/** @type {number} */ x, /** @type {number} */ y) =>
    page.touchscreen.tap(box.x + (x / 160) * box.width, box.y + (y / 120) * box.height);

  await tapCanvas(80, 50);
  await waitForStatus(page, /^Lab 2 of 4/);
  await tapCanvas(80, 50);
  await waitForStatus(page, /Right in all 57132 cases/);
  await tapCanvas(30, 55);
  await waitForStatus(page, /swapped-sizes\. A 1×1 at 0,0 and B 2×1 at 1,0 must not hit/);
});
