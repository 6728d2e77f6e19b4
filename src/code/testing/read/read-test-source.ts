import { crc32 } from 'node:zlib';
import { unique } from '../../../base/collections.ts';
import { extractFacts } from '../../extract/extract-facts.ts';
import type { FileFacts } from '../../facts.ts';

import { languageOf } from '../../languages/index.ts';
import { parseSource } from '../../languages/parse.ts';
import type { DefinitionNode } from '../../syntax.ts';
import { noteText } from '../../visible/note-text.ts';
import { TEST_FRAMEWORKS } from '../declarations/index.ts';
import { hasIdText } from '../id-texts.ts';
import type { TestFact, TestingFacts } from '../test-facts.ts';
import { commentsOf, noteSuppressions } from './comments.ts';
import { readSteps } from './steps.ts';

/** The tests in these folders are another test's input. */
const SAMPLES = /(?:^|\/)(?:__)?(?:fixtures?|test[-_]?(?:data|resources))(?:__)?\/.*\/|(?:^|\/)src\/test\/resources\//;
const ADDRESSED = /(?<=[^&]&|\bref |\bout )[A-Za-z_]\w*/g;

/** Of the lines between the test's heading and its end, so that its title has no part in it. */
function digestOf({ body, to }: TestFact, { steps }: TestingFacts, lines: readonly string[]): string | undefined {
  const first = body === undefined ? undefined : steps[body]?.[0];
  if (!first) return undefined;
  const written = lines
    .slice(first.from - 1, to)
    .map((line) => line.trim())
    .join('\n');
  return `${written.length}-${crc32(written)}`;
}

/** Test code needs no routes, constraints, labels or passages, and its details follow from its steps. */
export async function readTestSource(path: string, text: string): Promise<{ facts: FileFacts; isData?: boolean }> {
  const language = languageOf(path);
  if (!language) throw new Error(`${path} is in no language that tests are read in`);
  const parsed = await parseSource(language, path, text);
  const positions = new Map<DefinitionNode, number>();
  const facts = extractFacts(
    parsed,
    { path, language: language.name, text },
    {
      definition(node, { site }) {
        if (node.role !== 'variable' && node.role !== 'parameter') positions.set(node, site(node).owner);
      },
    },
  );
  facts.details.guards = [];
  const { outline } = facts;
  const lines = text.split('\n');
  const testing: TestingFacts = {
    tests: [],
    hooks: [],
    marks: [],
    addressed: /^(?:go|csharp)$/.test(language.name) ? unique(text.match(ADDRESSED) ?? []) : [],
    comments: commentsOf(text, parsed.comments),
    ...readSteps(parsed.body, positions, outline.definitions.length, lines),
  };
  for (const framework of SAMPLES.test(path) ? [] : TEST_FRAMEWORKS)
    if (framework.languages.includes(language.name)) framework.declare({ path, outline, testing, lines });
  testing.tests.sort((a, b) => a.from - b.from);
  for (const test of testing.tests) test.digest = digestOf(test, testing, lines);
  if (hasIdText(outline.definitions, testing.steps)) testing.hasIdText = true;
  outline.testing = testing;
  noteSuppressions(facts, text, parsed.comments);
  noteText(facts, text, parsed.comments);
  return { facts };
}
