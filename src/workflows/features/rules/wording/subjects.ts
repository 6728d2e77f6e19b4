/** Tells from a folder's scenarios whether they are about an API, a command line or a library. */
import { memoized } from '../../../../base/collections.ts';
import { posix } from '../../../../base/paths.ts';
import type { Feature, Scenario } from '../../../../spec/gherkin/feature.ts';
import { phrase, shape } from './phrases.ts';
import type { Subject } from './rule.ts';
import { MOST_CHARACTERS } from './wording.ts';

/** A few scenarios that speak so are the very fault that the rules look for. */
const FEWEST_SCENARIOS = 15;
const LEAST_SHARE = 0.5;

const SIGNS: readonly (readonly [Subject, RegExp])[] = [
  [
    'api',
    phrase(
      String.raw`\b(?:get|post|put|patch|delete)"? request\b|\b(?:status|response) code\b|\b(?:response|http) status\b`,
      String.raw`\bthe (?:json )?response\b|\bendpoint\b|\bthe api\b|\bI (?:GET|POST|PUT|PATCH|DELETE) ["/]`,
    ),
  ],
  [
    'cli',
    phrase(
      String.raw`\b(?:run|runs|ran|execute|executes|try) (?:the command |command )?["'\x60]|^(?:I|we) (?:successfully )?run (?!the |an? )(?:[a-z][\w-]* \S|:[a-z])`,
      String.raw`\bexit (?:code|status)\b|\bstd(?:out|err)\b`,
    ),
  ],
  [
    'library',
    shape(
      String.raw`(?:^|\b(?:to|call|access|of|from) )[a-z_]+\.[a-z_]+(?:\(| (?:is|are|==|returns|has)\b|$)`,
      String.raw`\b[A-Z][a-z]\w* (?:object|instance)\b|\b[A-Z][a-z]\w*\b.*\b(?:is|are) (?:rendered|mounted)\b`,
      String.raw`\b(?:I|[Ww]e) (?:call|invoke) (?:[A-Za-z][a-z\d]+[A-Z]\w+|[a-z]+(?:_[a-z\d]+)+)\b`,
      String.raw`\bthe following (?:\w+ )?(?:class|code|step definitions?|bindings?|program|module)\b|\bI (?:compile|execute the tests)\b`,
    ),
  ],
];

export interface FolderSubject {
  /** From the root, whose own is `.`. */
  folder: string;
  subject: Subject;
}

function foldersAbove(file: string): string[] {
  const folder = posix.dirname(file);
  return folder === file ? [] : [...foldersAbove(folder), folder];
}

/** Gives the subjects of the folders above a feature file, the outermost first. */
export function detectSubjects(features: readonly Feature[]): (file: string) => FolderSubject[] {
  const signsIn = memoized((text: string) =>
    SIGNS.filter(([, sign]) => sign.test(text.slice(0, MOST_CHARACTERS))).map(([subject]) => subject),
  );
  const subjectsOf = ({ node, backgrounds }: Scenario): Set<Subject> =>
    new Set([...backgrounds, node].flatMap(({ steps }) => steps.flatMap(({ text }) => signsIn(text))));
  const countsIn = memoized((_folder: string) => ({ all: 0, api: 0, cli: 0, library: 0 }));
  for (const { file, scenarios } of features) {
    const above = foldersAbove(file).map(countsIn);
    for (const subjects of scenarios.map(subjectsOf)) {
      for (const counts of above) for (const key of ['all', ...subjects] as const) counts[key]++;
    }
  }
  return (file) =>
    foldersAbove(file).flatMap((folder) => {
      const counts = countsIn(folder);
      const isSubject = (subject: Subject): boolean =>
        counts[subject] >= Math.max(FEWEST_SCENARIOS, counts.all * LEAST_SHARE);
      return SIGNS.flatMap(([subject]) => (isSubject(subject) ? { folder, subject } : []));
    });
}
