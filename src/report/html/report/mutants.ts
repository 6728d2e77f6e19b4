/** What became of the mutants, and each one that no test noticed. */
import { addTo } from '../../../base/collections.ts';
import { rankOf } from '../../../workflows/prove/rank.ts';
import {
  isNoticed,
  isUnnoticed,
  type ProveResult,
  type ReportedMutant,
  spanOfMutant,
} from '../../../workflows/prove/result.ts';
import { warningsOf } from '../../prove/summary.ts';
import { nameOf } from '../../words.ts';
import { badge, type Tone, tag } from '../badges.ts';
import { type Content, html, joined } from '../markup.ts';
import { placeText } from '../place.ts';
import { type Context, type Criterion, criterionLink } from './context.ts';
import { type Filter, filterableList, type Row } from './list.ts';
import { mutantDiff } from './mutant-diff.ts';
import {
  briefPlaces,
  capitalised,
  card,
  facts,
  folded,
  lines,
  many,
  notice,
  prose,
  type Section,
  wording,
} from './parts.ts';
import { ringWithKey } from './shares.ts';

const PAGE_SIZE = 10;
const MOST_OPEN = 2;
const MOST_TESTS = 3;

type Fate = Exclude<keyof ProveResult['counts'], 'total'>;

const FATES: Readonly<Record<Fate, { word: string; tone: Tone }>> = {
  killed: { word: 'Killed', tone: 'good' },
  timeout: { word: 'Timed out', tone: 'good' },
  survived: { word: 'Survived', tone: 'bad' },
  uncovered: { word: 'Uncovered', tone: 'bad' },
  unknown: { word: 'No result', tone: 'open' },
  untried: { word: 'Not tried', tone: 'open' },
  invalid: { word: 'Invalid', tone: 'quiet' },
};

const FILTERS: readonly Filter[] = [
  {
    name: 'fate',
    label: 'Result',
    choices: Object.entries(FATES).map(([value, { word, tone }]) => ({ value, label: word, tone })),
  },
  { name: 'file', label: 'File' },
];

function fateOf({ result, isUntried }: ReportedMutant): Fate {
  return isUntried ? 'untried' : result;
}

/** A killed mutant is green only under a criterion that is met. */
export function mutantLine(mutant: ReportedMutant, { verdict }: Criterion, { code }: Context): Content {
  const { word, tone } = FATES[fateOf(mutant)];
  const at = spanOfMutant(mutant);
  return html`${tag(word, tone === 'good' && verdict !== 'met' ? 'quiet' : tone)} ${prose(code.withoutSecrets(mutant.change, [at]))} <small>${placeText(at)}</small>`;
}

function rowOf(mutant: ReportedMutant, aimedAt: readonly Criterion[], rank: number, context: Context): Row {
  const { file, change, missingTest, reason, passedBy = [] } = mutant;
  const [fate, at] = [fateOf(mutant), spanOfMutant(mutant)];
  const [look, [first, ...others]] = [FATES[fate], aimedAt];
  const safe = (text: string): Content => prose(capitalised(context.code.withoutSecrets(text, [at])));
  return {
    ...{
      tone: look.tone,
      values: { fate, file },
      keywords: [file, ...others.map(nameOf)],
      opens: isUnnoticed(mutant) && rank < MOST_OPEN ? 'always' : undefined,
    },
    cells: [
      badge({ ...look, shape: isUnnoticed(mutant) ? 'cross' : 'question' }),
      wording(false, safe(change)),
      first && html`<small>${nameOf(first)}${others.length > 0 && ` +${others.length}`}</small>`,
      briefPlaces([at]),
    ],
    body: [
      mutantDiff(mutant, context.code) || context.code.excerpt(at),
      facts([
        ['To fix', isUnnoticed(mutant) && safe(missingTest)],
        ['Why', reason && safe(reason)],
        [
          'It tries',
          joined(
            aimedAt.map((one) => criterionLink(one, context)),
            ', ',
          ),
        ],
        [
          'Still passing',
          folded(
            passedBy.map(({ name }) => name),
            MOST_TESTS,
          ),
        ],
      ]),
    ],
  };
}

function runFacts({ scope, shard, plan, suites, notes }: ProveResult): Content {
  return facts([
    ['Scope', scope],
    ['Shard', shard && `${shard.index} of ${shard.count}, of ${many(plan.mutants, 'mutant')} in all`],
    [
      'Suites',
      lines(suites.flatMap(({ name, tests, problem }) => (problem ? [] : `${name}: ${many(tests, 'passing test')}`))),
    ],
    ['Ignored', plan.suppressed > 0 && `${many(plan.suppressed, 'mutant')}, by comments`],
    ['Notes', lines([...suites.flatMap((suite) => suite.notes), ...notes])],
  ]);
}

export function mutantsSection(context: Context): Section | undefined {
  const { prove } = context.results;
  if (!prove) return undefined;
  const aimedAt = new Map<string, Criterion[]>();
  for (const criterion of context.criteria)
    for (const id of new Set(criterion.proving?.aims.flatMap(({ mutants }) => mutants.map((one) => one.id))))
      addTo(aimedAt, id, criterion);
  const group = (one: ReportedMutant): number => (isUnnoticed(one) ? 0 : 2) + (aimedAt.has(one.id) ? 0 : 1);
  const rows = prove.mutants
    .filter((mutant) => !isNoticed(mutant) && mutant.result !== 'invalid')
    .sort((a, b) => group(a) - group(b) || rankOf(a) - rankOf(b))
    .map((mutant, rank) => rowOf(mutant, aimedAt.get(mutant.id) ?? [], rank, context));
  const shares = Object.entries(FATES).map(([fate, { word, tone }]) => ({
    label: word,
    tone,
    count: prove.counts[fate as Fate],
  }));
  const columns = ['Result', 'Change', 'Criteria', 'Where'];
  const body = [
    prove.suites.flatMap(warningsOf).map((warning) => notice('open', warning)),
    html`<div class="cards">${card('Does a test notice when the code is broken?', ringWithKey(shares, 'noticed'))}${card('What was tried', runFacts(prove))}</div>`,
    rows.length > 0 &&
      filterableList({ id: 'mutants', noun: 'mutants', columns, filters: FILTERS, rows, pageSize: PAGE_SIZE }),
  ];
  return { id: 'mutants', title: 'Mutants', body };
}
