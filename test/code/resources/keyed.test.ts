import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readSource } from '../../../src/code/read-facts.ts';
import { factsOf } from '../../support/code.ts';

const plain = ({ value, items }) => items?.map(plain) ?? value;

async function entriesOf(path, text) {
  const { outline } = await factsOf(path, text);
  return outline.definitions.slice(1).map(({ name, value, from }) => [name, plain(value), from]);
}

describe('configuration', () => {
  it.each([
    ['app.jsonc', '{\n // "max": 9,\n "upload": { "max": 5, },\n}', ['upload.max', 5, 3]],
    ['app.json', '{"types": [\n"png",\n"gif"]}', ['types', ['png', 'gif'], 1]],
    ['app.json', '{"rules": [{"__proto__": true}]}', ['rules.0.__proto__', true, 1]],
    ['app.yaml', 'upload:\n  # max: 9\n  max: 5 # files\n', ['upload.max', 5, 3]],
    ['app.yaml', '---\n---\ncolour: "a #fff"\n', ['colour', 'a #fff', 3]],
    ['app.toml', '# max = 9\n[upload]\nmax = 5_000\n', ['upload.max', 5000, 3]],
    ['app.properties', '! max=9\nupload.types : png,\\\n  gif\n', ['upload.types', 'png,gif', 2]],
    ['app.properties', 'version=1.10\n', ['version', '1.10', 1]],
    ['.env.example', '# TTL=9\nexport TTL="15" # minutes\n', ['TTL', 15, 2]],
    ['app.ini', '[upload]\n; max = 9\nmax = 5 ; files\n', ['upload.max', 5, 3]],
    ['Web.config', '<app>\n<!-- <add key="Max" value="9"/> -->\n<add key="Max" value="5"/></app>', ['app.Max', 5, 3]],
    ['beans.xml', '<pool>\n<name>A &amp; B</name></pool>', ['pool.name', 'A & B', 2]],
    ['Info.plist', '<plist><dict>\n<key>Shares</key>\n<true/></dict></plist>', ['Shares', true, 2]],
  ])('reads %s: %j', async (path, text, entry) => {
    expect(await entriesOf(path, text)).toEqual([entry]);
    expect((await factsOf(path, text)).outline.kind).toBe('config');
  });

  it.each([
    ['app.json', '{"max": 5, "min" '],
    ['app.yaml', 'max: 5\n"open\n'],
    ['app.toml', 'max = 5\n= 3\n'],
  ])('keeps what comes before an error in %s', async (path, text) => {
    expect((await factsOf(path, text)).outline.hasErrors).toBe(true);
    expect((await entriesOf(path, text))[0]).toEqual(['max', 5, 1]);
  });

  it('keeps comments out of the words of the code', async () => {
    const [passage] = (await factsOf('app.yaml', 'size: 5 # lockout\n')).outline.passages;
    expect(passage).toMatchObject({ terms: 'size', commentTerms: 'lockout' });
  });

  it.each([
    ['a.json', '['],
    ['a.yaml', '['],
    ['a.yaml', '- '],
  ])('takes %s for data when %j nests without end', async (path, opening) => {
    expect((await readSource(path, opening.repeat(20_000))).isData).toBe(true);
  });

  it('reads the same values from JSON and YAML', async () => {
    const key = fc.stringMatching(/^[a-z]{1,6}$/);
    const scalar = fc.oneof(fc.integer(), fc.boolean(), fc.string());
    const settings = fc.dictionary(key, fc.dictionary(key, scalar, { maxKeys: 3 }), { maxKeys: 3 });
    const agrees = fc.asyncProperty(settings, async (sections) => {
      const expected = Object.entries(sections).flatMap(([section, values]) =>
        Object.entries(values).map(([name, value]) => [`${section}.${name}`, value, expect.any(Number)]),
      );
      expect(await entriesOf('a.json', JSON.stringify(sections))).toEqual(expected);
      expect(await entriesOf('a.yaml', stringify(sections))).toEqual(expected);
    });
    await fc.assert(agrees, { seed: 1, numRuns: 40 });
  });
});

describe('translations', () => {
  const catalog = {
    sourceLanguage: 'en',
    strings: { hi: { localizations: { de: unit('Hallo'), en: unit('Hi %@') } } },
  };

  function unit(value) {
    return { stringUnit: { state: 'translated', value } };
  }

  it.each([
    ['locales/en/common.json', '{"hi": "Hi {{name}}"}', 'en'],
    ['i18n/messages.de.json', '{"locale": "de", "translations": {"hi": "Hi {$name}"}}', 'de'],
    ['config/locales/pt-BR.yml', 'pt-BR:\n  hi: Hi %{name}\n', 'pt-BR'],
    ['resources/messages_fr.properties', 'hi=Hi {0}\n', 'fr'],
    ['l10n/app.arb', '{"@@locale": "pt_BR", "hi": "Hi {name}", "@hi": {"description": "A note"}}', 'pt-BR'],
    ['res/values-es/strings.xml', '<resources><string name="hi">Hi <b>%1$s</b></string></resources>', 'es'],
    ['de.lproj/Localizable.strings', '/* "old" = "No"; */\n"hi" = "Hi %@";\n', 'de'],
    ['Localizable.xcstrings', JSON.stringify(catalog), 'en'],
    ['Texts.nl.resx', '<root><data name="hi"><value>Hi {0}</value><comment>A note</comment></data></root>', 'nl'],
    ['a.po', 'msgid ""\nmsgstr "Language: it\\n"\n\n#~ msgid "old"\nmsgid "hi"\nmsgstr "Hi "\n"%(name)s"\n', 'it'],
    ['messages.sv.xlf', '<file><trans-unit id="hi"><target>Hi <x id="N"/></target></trans-unit></file>', 'sv'],
  ])('reads %s', async (path, text, locale) => {
    const { outline, details } = await factsOf(path, text);
    expect(outline).toMatchObject({ kind: 'translation', locale });
    expect(outline.definitions.slice(1)).toMatchObject([{ name: 'hi', value: { value: 'Hi {}' } }]);
    expect(details.texts).toMatchObject([{ value: 'Hi {}', owner: 1 }]);
  });

  it('takes no percentage for a placeholder', async () => {
    expect(await entriesOf('en.json', '{"sale": "50% off, 5%discount"}')).toEqual([['sale', '50% off, 5%discount', 1]]);
  });

  it.each(['config/db.json', 'i18n/package.json', 'queues/messages/retry.yaml'])('finds none in %s', async (path) => {
    expect((await factsOf(path, '{"a": "b"}')).outline.kind).toBe('config');
  });
});
