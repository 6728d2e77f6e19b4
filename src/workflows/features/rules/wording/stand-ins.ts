/** Addresses and paths that a scenario names and never reaches. */
import type { Step } from '@cucumber/messages';
import { perObject } from '../../../../base/collections.ts';
import type { Scenario } from '../../../../spec/gherkin/feature.ts';
import { phrase } from './phrases.ts';
import type { Setting } from './rule.ts';
import { cellsOf, MOST_CHARACTERS } from './wording.ts';

const MOCKS = phrase(
  String.raw`\b(?:(?:wire)?mock(?:s|ed|ing)?|stub(?:s|bed|bing)?|fake[sd]?|intercept(?:s|ed)?)\b`,
  String.raw`\bwill (?:return|respond|reply|answer)\b`,
);
/** As an outcome these are checks. */
const ANSWERS = /\b(?:returns?|responds?|replies|answers)\b/i;
/** A mock that takes a fixed port needs it free, like any server. */
const LISTENS = /\b(?:runs?|running|listens?|listening|starts?|started) (?:at|on)\b/i;
const ROUTES_HOSTS = /\b(?:ingress|virtual ?hosts?)\b/i;
const SETS = /\b(?:sets?|changes?|configures?|updates?)\b.* (?:to|as) \W?$/i;
const ECHOES = /\b(?:contains?|includes?|sees?|shows?|says?|prints?|displays?|output|message|text)\b/i;
const MOST_RUNS = 50;

/** Words that stand outside quotes and addresses. */
const ownWords = (text: string): string => text.slice(0, MOST_CHARACTERS).replace(/"[^"]*"|\S*[/.]\w\S*/g, '""');

interface Mock {
  line: number;
  listens: boolean;
  covers(host: string): boolean;
}

function hostsIn(text: string): Set<string> {
  // A mock's address is often a regular expression.
  const words = text
    .replaceAll('\\', '')
    .toLowerCase()
    .split(/[^\w.:-]+/);
  return new Set(words.map((word) => word.replace(/[.:]$/, '')));
}

const mocksOf: (scenario: Scenario) => Mock[] = perObject(({ backgrounds, node, examples }: Scenario) => {
  const written = [...backgrounds, node].flatMap(({ steps }) => steps);
  const argumentOf = (step: Step): string =>
    step.docString?.content ??
    cellsOf(step)
      .map(({ value }) => value)
      .join(' ');
  const argumentAt = new Map(written.map((step) => [step.location.line, argumentOf(step)]));
  return examples.slice(0, MOST_RUNS).flatMap(({ steps }) =>
    steps.flatMap(({ text, type, line }): Mock | [] => {
      const [words, argument] = [ownWords(text), argumentAt.get(line) ?? ''];
      const listens = LISTENS.test(words);
      if (type === 'given' && argument && ROUTES_HOSTS.test(words))
        return { line, listens, covers: (host) => !host.includes(':') };
      if (!MOCKS.test(words) && !(type === 'given' && ANSWERS.test(words))) return [];
      const hosts = hostsIn(`${text} ${argument}`);
      return { line, listens, covers: (host) => hosts.has(host.toLowerCase()) };
    }),
  );
});

/** Whether this step or one before it puts a mock in the place of `host`. */
export function isMocked(host: string, { scenario }: Setting, { location }: Step): boolean {
  return mocksOf(scenario).some(
    ({ line, listens, covers }) => (line < location.line || (line === location.line && !listens)) && covers(host),
  );
}

/** Whether the scenario only sets something to `path`, and expects to be shown it. */
export function isEchoed(path: string, { scenario }: Setting): boolean {
  const uses = scenario.examples
    .slice(0, MOST_RUNS)
    .flatMap(({ steps }) => steps.filter(({ text }) => text.includes(path)))
    .map(({ text, type }) => {
      const before = text.slice(0, Math.min(text.indexOf(path), MOST_CHARACTERS));
      if (type === 'then') return ECHOES.test(before) ? 'echo' : 'other';
      return SETS.test(before) ? 'set' : 'other';
    });
  return uses.includes('set') && uses.includes('echo') && !uses.includes('other');
}
