/**
 * Plants defects in a temporary copy of a project's tests, and prints the share of them that `tests --static` finds.
 * It exits with 1 under 90%. The copy is only read: planted lines need not compile, and nothing is run.
 *
 *   npx tsx bench/planted-defects.ts PROJECT [--seed N] [--each N] [--misses]
 */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { join } from '../src/base/paths.ts';
import { verifyTests } from '../src/workflows/tests/verify.ts';
import { ADDITIONS, BODIES, type Forms, HEADINGS, REPLACEMENTS, SHARED_STATE } from './planting/forms.ts';
import { type Host, helpersIn, hostsIn, type Language, languageOf, withoutAssertions } from './planting/hosts.ts';
import { seeded, shuffled } from './seeded.ts';

const BAR = 0.9;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    each: { type: 'string', default: '12' },
    misses: { type: 'boolean' },
  },
});
const [project] = positionals;
if (!project) {
  console.error('Usage: npx tsx bench/planted-defects.ts PROJECT [--seed N] [--each N] [--misses]');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'specproof-planted-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
process.env.SPECPROOF_CACHE_DIR = join(scratch, 'cache');
const root = join(scratch, 'project');
cpSync(project, root, {
  recursive: true,
  verbatimSymlinks: true,
  filter: (path) => !/[\\/](?:\.git|node_modules)$/.test(path),
});

interface TestFile {
  path: string;
  language: Language;
  lines: string[];
  hosts: Host[];
  helpers: Set<string>;
  /** What takes the place of a host's heading and body, and the rule that should find it. */
  edits: Map<Host, { lines: string[]; rule?: string }>;
}

const files = readdirSync(root, { recursive: true, withFileTypes: true })
  .flatMap((entry): TestFile[] => {
    const path = join(entry.parentPath, entry.name).slice(root.length + 1);
    const language = languageOf(path);
    if (!language || !entry.isFile()) return [];
    const text = readFileSync(join(root, path), 'utf8');
    const lines = text.split(/\r?\n/);
    return [{ path, language, lines, hosts: hostsIn(lines, language), helpers: helpersIn(text), edits: new Map() }];
  })
  .sort((a, b) => (a.path < b.path ? -1 : 1));

const random = seeded(Number(values.seed));
let serial = 0;
const linesOf = (form: string): string[] => (form ? form.replaceAll('#', String(serial)).split('|') : []);
const written = (host: Host, body: string[], heading = host.heading): string[] => [
  host.language === 'js' && body.some((line) => line.startsWith('await'))
    ? heading.replace(/, \(\)/, ', async ()')
    : heading,
  ...body.map((line) => line && host.indent + host.step + line),
];
const neighbourOf = (host: Host, { hosts, edits, lines }: TestFile): Host | undefined =>
  hosts.find(
    (one) =>
      one.start > host.start &&
      one.start <= host.end + 4 &&
      one.indent === host.indent &&
      !edits.has(one) &&
      !/describe|class /.test(lines.slice(host.end, one.start).join()),
  );

/** `edit` gives undefined where the defect cannot be planted. */
function plant(
  rule: string,
  forms: Forms,
  edit: (host: Host, form: string, file: TestFile) => string[] | undefined,
): void {
  let planted = 0;
  const places = files.flatMap((file) => file.hosts.map((host) => ({ file, host })));
  for (const { file, host } of shuffled(places, random)) {
    const choices = forms[host.language];
    if (planted === Number(values.each)) return;
    if (!choices || file.edits.has(host)) continue;
    serial++;
    const lines = edit(host, choices[Math.floor(random() * choices.length)] ?? '', file);
    if (!lines) continue;
    file.edits.set(host, { lines, rule });
    planted++;
  }
}

for (const [rule, forms] of Object.entries(REPLACEMENTS))
  plant(rule, forms, (host, form, { helpers }) => {
    const rest = withoutAssertions(host, helpers, random() < 0.5);
    return rest && written(host, [...rest, ...linesOf(form)]);
  });
for (const [rule, forms] of Object.entries(ADDITIONS))
  plant(rule, forms, (host, form, file) => {
    // A mock that is left behind matters only to a later test, and not where the file cleans up.
    const isHarmless =
      rule === 'mock-not-reset' && (host === file.hosts.at(-1) || /restore|useReal|stopall/.test(file.lines.join()));
    return isHarmless ? undefined : written(host, [...host.body, ...linesOf(form)]);
  });
for (const [rule, forms] of Object.entries(BODIES)) plant(rule, forms, (host, form) => written(host, linesOf(form)));
for (const [rule, forms] of Object.entries(HEADINGS))
  plant(rule, forms, (host, form) => {
    const [heading = '', ...body] = written(host, host.body);
    if (host.language === 'js') return [heading.replace(/it|test/, form), ...body];
    return [...linesOf(form).map((line) => (line === '@' ? heading : host.indent + line)), ...body];
  });
plant('duplicate-name', { js: [''], py: [''] }, (host, _, file) => {
  const later = neighbourOf(host, file);
  if (!later) return undefined;
  file.edits.set(later, {
    lines: written(
      later,
      later.body,
      later.heading.replace(later.title, () => host.title),
    ),
  });
  return written(host, host.body);
});
plant('shared-state', SHARED_STATE, (host, form, file) => {
  const [declaration = '', change = '', check = ''] = form
    .split(';')
    .map((part) => linesOf(part) + (host.language === 'java' ? ';' : ''));
  const later = neighbourOf(host, file);
  if (!later) return undefined;
  file.edits.set(later, { lines: written(later, [...later.body, check]) });
  const last = host.language === 'java' ? file.lines.lastIndexOf('}') : file.lines.length - 1;
  file.lines[last] = host.language === 'java' ? `${declaration}\n}` : `${file.lines[last]}\n${declaration}`;
  return written(host, [...host.body, change]);
});

const plants = files.flatMap(({ path, lines, hosts, edits }) => {
  const output: string[] = [];
  let copied = 0;
  const placed = hosts.flatMap((host) => {
    const edit = edits.get(host);
    if (!edit || host.start < copied) return [];
    output.push(...lines.slice(copied, host.start));
    copied = host.end;
    const [from, to] = [output.length + 1, output.push(...edit.lines)];
    // A repeated name is reported at the later test.
    return edit.rule
      ? { rule: edit.rule, path, from, to: edit.rule === 'duplicate-name' ? to + 5 : to, code: edit.lines }
      : [];
  });
  if (edits.size > 0) writeFileSync(join(root, path), [...output, ...lines.slice(copied)].join('\n'));
  return placed;
});

const { issues } = await verifyTests(root, { isStatic: true });
const table: Record<string, { planted: number; found: number; 'medium or worse': number }> = {};
for (const { rule, path, from, to, code } of plants) {
  const found = issues.filter(
    (issue) => issue.rule === rule && issue.file === path && issue.line >= from && issue.line <= to,
  );
  const isSerious = found.some(({ severity }) => severity !== 'low');
  for (const name of [rule, 'all']) {
    const row = table[name] ?? { planted: 0, found: 0, 'medium or worse': 0 };
    table[name] = {
      planted: row.planted + 1,
      found: row.found + Number(found.length > 0),
      'medium or worse': row['medium or worse'] + Number(isSerious),
    };
  }
  if (values.misses && found.length === 0)
    console.log(`Missed: ${rule} at ${path}:${from}\n${[code[0], ...code.slice(1).slice(-5)].join('\n')}`);
}
const { all = { planted: 0, found: 0, 'medium or worse': 0 }, ...byRule } = table;
console.table({ ...byRule, all });
console.log(`Found ${((100 * all.found) / all.planted).toFixed(1)}% of ${all.planted}, seed ${values.seed}`);
process.exitCode = all.found >= all.planted * BAR ? 0 : 1;
