import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { decodeLzma } from '../../engine/web/page/lzma.js';
import { pagePath } from '../../tools/web/browser.mjs';
import { encodeLzma } from '../../tools/web/pack_page.mjs';

test("the page's decoder inverts liblzma's encoder", () => {
  const noise = Buffer.concat(
    Array.from({ length: 2000 }, (_, seed) => hash('sha512', `${seed}`, 'buffer')),
  );
  const inputs = [
    Buffer.alloc(0),
    Buffer.alloc(1, 255),
    Buffer.alloc(100_000),
    Buffer.concat([noise, noise]),
    noise.map((byte) => byte & 0x83),
    readFileSync(pagePath),
  ];
  for (const input of inputs) {
    const output = decodeLzma(encodeLzma(input).toString('latin1'), input.length);
    assert.equal(Buffer.compare(output, input), 0, `an input of ${input.length} bytes`);
  }
});
