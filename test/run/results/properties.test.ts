import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeUTF8 } from 'entities';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readXml } from '../../../src/run/results/input/xml.ts';
import { RESULT_LIMITS } from '../../../src/run/results/limits.ts';
import { mergeCoverage } from '../../../src/run/results/merge-coverage.ts';
import { projectFiles } from '../../../src/run/results/paths/project-files.ts';
import { readReport } from '../../../src/run/results/read-report.ts';
import { folderOf } from '../../code/tree/project.ts';
import { PROJECT, SAMPLES } from './samples.ts';
import { filesAt, lcovOf } from './support.ts';

const SETTINGS = { seed: 20_261_225, numRuns: 60 };

function reader(files = PROJECT) {
  const root = folderOf(files);
  const project = projectFiles(root);
  return (text) => {
    writeFileSync(join(root, 'report'), text);
    return readReport(join(root, 'report'), project);
  };
}

function holds(...parts) {
  return fc.assert(fc.asyncProperty(...parts), SETTINGS);
}

it('reads back any list of outcomes from XML, whatever the messages hold', async () => {
  const read = reader();
  const elements = { passed: 'system-out', failed: 'failure', skipped: 'skipped' };
  const test = fc.tuple(fc.constantFrom(...Object.keys(elements)), fc.string({ unit: 'binary' }));
  await holds(fc.array(test), async (written) => {
    const cases = written.map(([outcome, text]) => {
      const [element, message] = [elements[outcome], escapeUTF8(text)];
      return `<testcase classname="A" name="a${message}"><${element} message="${message}">${message}</${element}></testcase>`;
    });
    const { tests } = await read(`<testsuite>${cases.join('')}</testsuite>`);
    expect(tests.map(({ outcome }) => outcome)).toEqual(written.map(([outcome]) => outcome));
    expect(tests.map(({ name, error }) => name + error).join('')).not.toMatch(/\p{Cc}/u);
  });
});

it('sees the same XML wherever its chunks end', async () => {
  const xml = `<a><b c="]]>"/><![CDATA[x]]y<d/>]]]><!-- <![CDATA[ --><e>&lt;</e><![CDATA[]]></a>`;
  await holds(fc.integer({ min: 1, max: xml.length }), async (size) => {
    let seen = '';
    const chunks = () => xml.match(new RegExp(`.{1,${size}}`, 'g'));
    await readXml(
      { limits: RESULT_LIMITS, chunks },
      { open: (name) => (seen += `(${name})`), text: (text) => (seen += text) },
    );
    expect(seen).toBe('(a)(b)x]]y<d/>](e)<');
  });
});

it('takes nothing from a report that is cut anywhere', async () => {
  const read = reader();
  // A Go profile has no end mark, so it may be cut after any line.
  const texts = Object.entries(SAMPLES).flatMap(([id, text]) => (id === 'go-profile' ? [] : text.trimEnd()));
  await holds(fc.constantFrom(...texts), fc.nat(), async (text, at) => {
    expect(await read(text.slice(0, at % text.length))).toMatchObject({ tests: [], coverage: null, unreadable: {} });
  });
});

it('never throws on a damaged report, nor covers more than there is', async () => {
  const read = reader();
  const junk = fc.constantFrom('', '"', '<', '>', '-1', '9', 'null', '[]', '{}', ',', '\n', '\0');
  await holds(fc.constantFrom(...Object.values(SAMPLES)), fc.nat(), junk, async (text, at, piece) => {
    const tokens = text.split(/\b/);
    const { coverage } = await read(tokens.with(at % tokens.length, piece).join(''));
    const tallies = [coverage?.line, coverage?.branch, coverage?.function].filter(Boolean);
    expect(tallies.filter(({ covered, total }) => !(covered >= 0 && covered <= total))).toEqual([]);
  });
});

it('merges runs to the union of their lines and branches, in any order', async () => {
  const read = reader(filesAt('a.js', 'b.js'));
  const run = fc.tuple(fc.constantFrom('a.js', 'b.js'), fc.subarray([1, 2, 3, 4]));
  await holds(fc.array(run, { minLength: 1, maxLength: 3 }), async (runs) => {
    const coverages = [];
    for (const [file, hit] of runs) {
      const entries = [1, 2, 3, 4].map((at) => `DA:${at},${+hit.includes(at)}\nBRDA:1,0,${at},${+hit.includes(at)}`);
      coverages.push((await read(lcovOf(file, ...entries))).coverage);
    }
    const covered = new Set(runs.flatMap(([file, hit]) => hit.map((at) => file + at))).size;
    const tally = { covered, total: 4 * new Set(runs.map(([file]) => file)).size };
    expect(mergeCoverage(coverages)).toMatchObject({ line: tally, branch: tally, function: null });
    expect(mergeCoverage([...coverages.toReversed(), ...coverages])).toMatchObject({ line: tally, branch: tally });
  });
});
