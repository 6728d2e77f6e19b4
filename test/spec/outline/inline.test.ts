import { expect, it } from 'vitest';
import { plainText } from '../../../src/spec/outline/inline.ts';

it.each([
  ['**Bold**, *slanted* and _so_', 'Bold, slanted and so'],
  ['See [the list](a.md) ![a hat](h.png)', 'See the list'],
  ['`**kept**` and <code>x</code>', '`**kept**` and `x`'],
  ['5 \\* 3 &lt; 20&nbsp;cm', '5 * 3 < 20 cm'],
  ['at most ~~5~~ 6', 'at most 6'],
  ['one<br>two <b>three</b>', 'one two three'],
  ['a\u001b[31m\u00a0\tb', 'a [31m b'],
])('turns %j into %j', (markdown, text) => {
  expect(plainText(markdown)).toBe(text);
});

it.each([
  '90 * 24 * 60',
  'max_hat_size and __init__',
  '/hats/<id> under /api/** or /img/*',
  '&constructor; &#99999999;',
  'list[0] < 3 > 1',
])('leaves %j as it is', (text) => {
  expect(plainText(text)).toBe(text);
});
