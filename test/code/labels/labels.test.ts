import { describe, expect, it } from 'vitest';
import { textsOfLabel } from '../../../src/code/labels/texts.ts';
import { indexOf } from '../../support/code.ts';

async function shown(source, others = {}, path = 'src/main.tsx') {
  const program = await indexOf({ ...others, [path]: source });
  const file = program.file(path);
  return file
    .details()
    .labels.flatMap((label) => textsOfLabel(label, program.definitionAt(file, label.owner), program))
    .map(({ text, span, locale }) => [text, `${span.file}:${span.from}`, locale].filter(Boolean).join(' @ '));
}
const page = (content, code = '') => `export function Page({ n }) {\n${code}\nreturn <p>${content}</p>; }`;

describe('constants', () => {
  it('points to where the text is written', async () => {
    const source = `import { WORDS } from './words';\n${page('{WORDS.open}')}`;
    const words = "export const WORDS = {\n  open: 'Open the kiln',\n};";
    expect(await shown(source, { 'src/words.ts': words })).toEqual(['Open the kiln @ src/words.ts:2']);
  });

  it.each([
    ['Fired {n} pots', ['Fired {} pots']],
    ['Shelf {n + 1} of {SHELVES}', ['Shelf {} of 6']],
    ["{n} pot{n > 1 ? 's' : ''} left", ['{} pots left', '{} pot left']],
    ["{'Glaze ' + n}", ['Glaze {}']],
    ['{n}', []],
    ["Made by {n ?? 'you'}", ['Made by {}', 'Made by you']],
    ['{n} / {n}', []],
  ])('reads %s', async (content, texts) => {
    expect(await shown(`${page(content)}\nconst SHELVES = 6;`)).toEqual(
      texts.map((text) => `${text} @ src/main.tsx:3`),
    );
  });
});

describe('variables', () => {
  it('gives what a setter stores', async () => {
    const code = "const [fault, setFault] = useState('');\nuseEffect(() => setFault('Too hot'));";
    expect(await shown(page('{fault}', code))).toEqual(['Too hot @ src/main.tsx:3']);
  });

  it('keeps state as a hole in a sentence', async () => {
    expect(await shown(page('Cone {cone}', 'const [cone] = useState(4);'))).toEqual(['Cone {} @ src/main.tsx:3']);
  });

  it('passes over a namesake in an inner function', async () => {
    const code = "let note = 'Drying'; function other() { let note; note = 'Hidden'; }";
    expect(await shown(page('{note}', code))).toEqual(['Drying @ src/main.tsx:2']);
  });
});

describe('translations', () => {
  const catalogs = {
    'src/locales/en.json': '{ "kiln": {\n"start": "Fire {{name}}", "pot_one": "A pot", "pot_other": "Pots" } }',
    'src/locales/de.json': '{ "kiln": { "start": "Brenne {{name}}" } }',
  };

  it.each([
    ["{t('kiln.start')}", ''],
    ["{intl.formatMessage({ id: 'kiln.start', defaultMessage: 'Old' })}", ''],
    ['<FormattedMessage id="kiln.start" />', ''],
    ['<Trans i18nKey="kiln.start">Old</Trans>', ''],
    ["{t('start')}", "const t = useTranslations('kiln');"],
  ])('gives every locale for %s', async (content, code) => {
    expect(await shown(page(content, code), catalogs)).toEqual([
      'Brenne {} @ src/locales/de.json:1 @ de',
      'Fire {} @ src/locales/en.json:2 @ en',
    ]);
  });

  it('gives each plural form', async () => {
    expect(await shown(page("{t('kiln.pot', { count: n })}"), catalogs)).toEqual([
      'A pot @ src/locales/en.json:2 @ en',
      'Pots @ src/locales/en.json:2 @ en',
    ]);
  });

  it('takes the file that a namespace names', async () => {
    const files = { 'locales/en/clay.json': '{"title": "Clay"}', 'locales/en/glaze.json': '{"title": "Glaze"}' };
    expect(await shown(page("{t('glaze:title')}"), files)).toEqual(['Glaze @ locales/en/glaze.json:1 @ en']);
  });

  it('reads messages that are written as code', async () => {
    const files = { 'src/i18n/en.ts': "export const en = {\nkiln: { stop: 'Cool down' } };" };
    expect(await shown(page("{t('kiln.stop')}"), files)).toEqual(['Cool down @ src/i18n/en.ts:2 @ en']);
  });

  it.each([
    ["{t('kiln.unknown')}", []],
    ["{t('kiln_start')}", []],
    ["{t('kiln.unknown', 'Vent')}", ['Vent @ src/main.tsx:3']],
    ["{t('Load the kiln')}", ['Load the kiln @ src/main.tsx:3']],
  ])('has no entry for %s', async (content, texts) => {
    expect(await shown(page(content), catalogs)).toEqual(texts);
  });

  it('never takes a setting for a message', async () => {
    expect(await shown(page("{t('kiln.mode')}"), { 'settings.json': '{"kiln": {"mode": "Slow"}}' })).toEqual([]);
  });
});
