import type { Expression } from '../../../../code/expression.ts';
import { chainOf, somePart } from '../../../../code/testing/expressions.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { type Site, surveyOf } from '../test-code/survey.ts';
import { isCarried, type Origin } from '../test-code/variables.ts';
import { sitesByTest } from './sources.ts';

const DRAW =
  /^(?:Math\.random|(?:lodash|_)\.(?:random|sample|shuffle)|crypto\.randomInt|(?:numpy\.)?random\.(?:rand\w*|choices?|sample|shuffle|uniform|gauss|normal|getrandbits)|rand\.(?:Int\w*|Uint\w*|Float\d+|Perm|Shuffle|NormFloat64|N)|ThreadLocalRandom\.current|Random\.(?:Shared\.)?[nN]ext\w*)$/;
/** These are random only when they are given no seed. */
const GENERATOR = /^(?:(?:java\.util\.|random\.)?Random|SplittableRandom|numpy\.random\.(?:default_rng|RandomState))$/;
const SEEDED_BY = /^rand\.(?:NewSource|Seed)$/;
const IDENTIFIER = /^(?:(?:crypto\.)?randomUUID|uuid\.(?:v4|uuid4|New(?:String)?)|UUID\.randomUUID|Guid\.NewGuid)$/;
const SEEDS =
  /\b(?:[sS]eed|seedrandom)\((?!.*(?:Now|time))[^)]|spyOn\((?:\w+\.)?(?:Math|crypto)\b|stub\(Math|Math\.random=|(?:patch|setattr)[\w.]*\(.*(?:random|uuid)/m;

/** A test that keeps its seed can print it, and so be repeated. */
const isKeptAsSeed = ({ call: { statement } }: Site): boolean =>
  statement.target !== undefined &&
  /seed$/i.test(chainOf(statement.target)) &&
  statement.value.kind === 'call' &&
  !GENERATOR.test(statement.value.path);

function isUnseeded({ call: { qualified, args } }: Site): boolean {
  if (SEEDED_BY.test(qualified)) return args.some((arg) => somePart(arg, (part) => chainOf(part) === 'time.Now'));
  return !GENERATOR.test(qualified) || args.length === 0;
}

/** A draw that ends up in a string only makes a name unique. */
const makesName = ({ through }: Origin): boolean =>
  through.some((step) =>
    step.kind === 'operation'
      ? step.operator === 'template' || step.operands.some(({ kind }) => kind === 'text')
      : /(?:toString|Sprintf?|Itoa|^str)$/.test(chainOf(step)),
  );

/** The draw is only the value that is expected back. */
function decidesNothing({ through, isEchoed }: Origin & { isEchoed: boolean }): boolean {
  return (
    isEchoed && through.every((step) => (step.kind === 'call' ? step.path.startsWith('Math.') : !isComparison(step)))
  );
}

const isWritten = (value: Expression | undefined): boolean => /^(?:number|text|flag)$/.test(value?.kind ?? '');
const isComparison = (step: Expression): boolean => step.kind === 'operation' && /^(?:[<>]=?|\?:)$/.test(step.operator);

function find(examination: Examination): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);
  const isOwn = ({ call }: Site): boolean => suite.index.resolveCertainly(call.path, call.statement.owner).length > 0;
  const draws = [DRAW, GENERATOR, SEEDED_BY, IDENTIFIER]
    .flatMap(survey.sites)
    .filter((site) => isUnseeded(site) && !isOwn(site) && !isKeptAsSeed(site));
  const findings = [...sitesByTest(survey, draws)].flatMap(([test, sites]) => {
    if (test.fact.inputs === 'generated' || survey.isAround(test, SEEDS)) return [];
    const origins = survey
      .writtenIn(test)
      .flatMap(suite.assertionsIn)
      .filter(({ kind, name }) => kind !== 'type' && !/^(?:No|Nil)Error/.test(name))
      .flatMap(({ operands, owner }) =>
        operands.flatMap((operand, at) => {
          const isEchoed = operands[1 - at] !== undefined && !isWritten(operands[1 - at]);
          return survey.originsOf(operand, owner, (call) => sites.has(call)).map((origin) => ({ ...origin, isEchoed }));
        }),
      );
    const isIdentifier = (site: Site | undefined): boolean => IDENTIFIER.test(site?.call.qualified ?? '');
    const decisive = origins.find(
      (origin) =>
        !isIdentifier(sites.get(origin.source)) && !makesName(origin) && !isCarried(origin) && !decidesNothing(origin),
    );
    const site = decisive
      ? sites.get(decisive.source)
      : [...sites.values()].find(
          (one) => !isIdentifier(one) || origins.some(({ source }) => source === one.call.expression),
        );
    if (!site || suite.assertionsOf(test).every(({ kind }) => kind === 'type')) return [];
    const seeded = inLanguageOf(test, {
      javascript: 'a seeded generator',
      python: '`random.Random(1)`',
      go: '`rand.New(rand.NewSource(1))`',
      jvm: '`new Random(1)`',
    });
    return about(test, {
      severity: decisive ? 'medium' : 'low',
      at: site.at,
      says: decisive
        ? `asserts on values drawn from \`${site.call.path}\` with no fixed seed, so a failure cannot be repeated`
        : `takes input from \`${site.call.path}\`, which differs on every run`,
      fix: `Use fixed values, or draw them from ${seeded}.`,
    });
  });
  return oncePerLine(findings);
}

export const unseededRandom: Rule = { id: 'unseeded-random', category: 'determinism', find };
