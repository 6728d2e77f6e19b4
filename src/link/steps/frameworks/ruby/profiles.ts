/** The profiles in `cucumber.yml`, whose ERB is worked out as far as its values are constants. */
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE, itemsOf, optionsOf, spell, text, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import { type Arguments, type Launch, mergeArguments, readCommandLine, wordsOf } from '../common/launches.ts';
import { folderOf } from '../common/places.ts';

const ERB = /<%(=|#)?-?(.*?)-?%>/gs;
const VALUED =
  /^(?:-[efnoprt]|--(?:exclude|format|name|out|profile|require|tags|retry|retry-total|order|snippet-type|lines))$/;

/** The text with the first of each tag's possible values, and with the last. */
async function rendered(sources: Sources, file: string): Promise<string[]> {
  const template = sources.text(file) ?? '';
  const tags = [...template.matchAll(ERB)];
  if (tags.length === 0) return [template];
  const program = tags.map(([, kind, code], at) => (kind === '=' ? `PRINTED_${at} = (${code})` : kind ? '' : code));
  const code = await sources.codeOf(`${file}.rb`, program.join('\n'));
  return [0, -1].map((choice) => {
    let at = 0;
    return template.replace(ERB, (_, kind?: string) => {
      const value = code?.valueAt(`PRINTED_${at++}`) ?? UNKNOWN;
      return kind === '=' ? spell(optionsOf(value).at(choice)) : '';
    });
  });
}

function argumentsOf(name: string, profiles: ReadonlyMap<string, Value>, seen: readonly string[] = []): Arguments {
  const profile = profiles.get(name);
  const words = profile?.kind === 'list' ? itemsOf(profile).map(spell) : wordsOf(spell(profile)).flat();
  const { paths, values } = readCommandLine(words, VALUED);
  const further = values(/^(?:-p|--profile)$/).filter((other) => other !== name && !seen.includes(other));
  // A value that is not known, glued to a tag, is taken to be further options.
  const tags = values(/^(?:-t|--tags)$/).map((tag) =>
    tag.replace(new RegExp(`(?<=\\w)${HOLE}$`), '').replace(/^~(@[^\s,]+)$/, 'not $1'),
  );
  const own = { paths, glue: values(/^(?:-r|--require)$/), tags };
  return mergeArguments([own, ...further.map((other) => argumentsOf(other, profiles, [...seen, name]))]);
}

async function launchesIn(sources: Sources, file: string): Promise<Launch[]> {
  const variants = await Promise.all((await rendered(sources, file)).map((source) => sources.data(file, source)));
  const [first, last = first] = variants.map((profiles) =>
    profiles.kind === 'record' ? profiles.entries : new Map<string, Value>(),
  );
  if (!first || !last) return [];
  return [...last.keys()].map((name) => {
    const [one, other] = [argumentsOf(name, first), argumentsOf(name, last)];
    const tags = one.tags.filter((tag) => other.tags.includes(tag));
    return {
      ...mergeArguments([one, other]),
      tags,
      file,
      folder: folderOf(file).replace(/(?<=^|\/)\.?config\/$/, ''),
      isDefault: name === 'default',
    };
  });
}

/** A Rake task's options come on top of the default profile's. */
async function tasksIn(sources: Sources, file: string, profiles: readonly Launch[]): Promise<Launch[]> {
  const source = sources.text(file) ?? '';
  const code = source.includes('cucumber_opts') ? await sources.codeOf(`${file}.rb`, source) : undefined;
  const folder = folderOf(file).replace(/(?<=^|\/)(?:lib\/)?(?:tasks|rakelib)\/$/, '');
  const usual = profiles.filter((profile) => profile.isDefault && profile.folder === folder);
  return (code?.assignments ?? [])
    .filter(({ path }) => path.endsWith('.cucumber_opts'))
    .map(({ value }) => {
      const own = argumentsOf('task', new Map([['task', text(itemsOf(value()).map(spell).join(' '))]]));
      return { ...mergeArguments([...usual, own]), file, folder, isCommand: true };
    });
}

/** With `--guess`, the runner picks one of several definitions that match. */
export async function rubyLaunches(sources: Sources): Promise<{ launches: Launch[]; guesses: boolean }> {
  const files = sources.named(/^cucumber\.ya?ml$/).filter((file) => !file.includes('.github/'));
  const profiles = (await Promise.all(files.map((file) => launchesIn(sources, file)))).flat();
  const tasks = await Promise.all(sources.named(/^Rakefile$|\.rake$/).map((file) => tasksIn(sources, file, profiles)));
  return {
    launches: [...profiles, ...tasks.flat()],
    guesses: files.some((file) => sources.text(file)?.includes('--guess')),
  };
}
