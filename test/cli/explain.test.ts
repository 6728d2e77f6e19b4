import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findCriterion } from '../../src/cli/find-criterion.ts';
import { quoted } from '../../src/cli/terminal.ts';
import { MET, shop, WRONG } from './support/shop.ts';
import { inProcess } from './support/specproof.ts';

const PLANNED = '- FR-9: Future: a basket must be shareable.';

it('shows the comparison, the code, all six searches and the leads', async () => {
  const { status, stdout } = await inProcess(['explain', 'FR-2', shop([MET, WRONG])]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^INCORRECT {2}FR-2 {2}docs\/requirements.md:3/);
  expect(stdout).toMatch(/expected +at most 2.*\n +found +.*4/);
  expect(stdout).toContain('> 6 | if (basket.coupons.length > 4)');
  expect(stdout).toMatch(/ {2}names .* {2}endpoint .* {2}screen .* {2}text .* {2}references .* {2}synonyms /s);
  expect(stdout).toMatch(/Where to read, best first\n +server.js:/);
});

it("prints the audit's own record of a criterion that its key names", async () => {
  const root = shop([MET, WRONG]);
  const [, criterion] = JSON.parse((await inProcess(['audit', root, '--json'])).stdout).criteria;
  const { stdout } = await inProcess(['explain', criterion.key, root, '--json']);
  expect(JSON.parse(stdout)).toEqual({ schemaVersion: 1, isPlanned: false, criterion });
});

it('says that a planned item is not judged', async () => {
  const root = shop([MET, PLANNED]);
  expect((await inProcess(['explain', 'FR-9', root])).stdout).toMatch(/^PLANNED.*neither judged nor scored/s);
  expect(JSON.parse((await inProcess(['explain', 'FR-9', root, '--json'])).stdout).isPlanned).toBe(true);
});

it('is offered by the report with the same inputs', async () => {
  const root = shop([WRONG]);
  const { stdout } = await inProcess(['audit', root, '--stories', join(root, 'docs')]);
  expect(stdout).toContain(`specproof explain FR-2 ${quoted(root)} --stories ${quoted(join(root, 'docs'))}\n`);
});

it.each([
  ['linux', 'cart/1.2', 'cart/1.2'],
  ['linux', "Ann's $HOME", "'Ann'\\''s $HOME'"],
  ['win32', 'C:\\shop', 'C:\\shop'],
  ['win32', 'C:\\my shop', '"C:\\my shop"'],
])('quotes for a shell on %s: %s', (platform, word, written) => {
  expect(quoted(word, platform)).toBe(written);
});

describe('finding a criterion', () => {
  const criteria = [
    { id: 'FR-001', qualifiedId: 'cart/FR-001' },
    { id: 'FR-001', qualifiedId: 'login/FR-001' },
    { id: 'FR-002' },
    { id: 'cart/1.11' },
    { id: 'cart/11.1' },
    { id: 'NFR-7.1' },
    { id: 'NFR-7.2' },
  ].map((one, at) => ({ ...one, key: `key${at}`, text: 'Text', source: { file: 'a.md', from: at + 1, to: at + 1 } }));

  it.each([
    ['login/FR-001', 1],
    ['FR-002', 2],
    ['fr2', 2],
    ['key3', 3],
    ['11.1', 4],
  ])('%s means one', (id, at) => {
    expect(findCriterion(id, criteria)).toBe(criteria[at]);
  });

  it.each([
    ['FR-001', /means 2 criteria/, ['cart/FR-001', 'login/FR-001']],
    ['NFR-7', /No criterion/, ['NFR-7.1', 'NFR-7.2']],
    ['FR-3', /No criterion/, ['cart/FR-001', 'login/FR-001', 'FR-002']],
  ])('%s is refused with what it may mean', (id, cause, offered) => {
    expect(() => findCriterion(id, criteria)).toThrow(cause);
    const lines = offered.map((name) => `\\n  ${name} .*`).join('');
    expect(() => findCriterion(id, criteria)).toThrow(new RegExp(`^.*${lines}$`));
  });
});
