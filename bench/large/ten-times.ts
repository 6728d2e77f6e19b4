/** Every command on a large project whose true verdicts are known. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { historyIn } from '../../src/deliver/history/open-history.ts';
import { openDatabase } from '../../src/services/database/database.ts';
import { locateDatabase } from '../../src/services/database/location.ts';
import { writeFiles } from '../../test/code/tree/project.ts';
import { result, ticket } from '../../test/deliver/history/results.ts';
import { commitAll, json, lines, says, type Trial, times, wordFor } from './trial.ts';

const FIELDS = ['title', 'note', 'label', 'address', 'comment', 'summary', 'caption', 'motto', 'slug', 'remark'];
const REPORTS = ['r.md', 'r.html', 'r.sarif', 'r.xml', 'code-quality.json'];
const MODULES_IN_A_TEST_FILE = 50;

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const reportsOf = (command, names = REPORTS) => names.map((name) => `--report ../${command}-${name}`).join(' ');

/** A module's first rule is built with the wrong limit, and its last turns on logic. */
function rulesOf(module: number) {
  const entity = wordFor(module);
  return FIELDS.map((field, at) => ({
    id: `FR-${module * FIELDS.length + at + 1}`,
    entity,
    field,
    check: `check${capital(entity)}${capital(field)}`,
    asked: 20 + at,
    built: at === 0 ? 99 : 20 + at,
    isLogic: at === FIELDS.length - 1,
  }));
}

function criterion({ id, entity, field, asked, isLogic }): string {
  const demand = isLogic ? 'be checked before it is kept' : `be at most ${asked} characters`;
  return `- ${id}: The ${entity} ${field} must ${demand}.`;
}

function code({ entity, field, check, built }): string {
  return `export function ${check}(${entity}) {
  if (${entity}.${field}.length > ${built}) throw new Error('The ${entity} ${field} is too long');
  return ${entity};
}`;
}

function test({ id, entity, field, check, built }): string {
  return `test('${id} limits the ${entity} ${field}', () => {
  assert.throws(() => ${entity}.${check}({ ${field}: 'a'.repeat(${built + 1}) }), /too long/);
});`;
}

function scenario({ id, entity, field, asked }): string {
  return `  @${id}
  Scenario: A long ${entity} ${field} is refused
    Given a ${entity} with a ${field} of ${asked + 1} characters
    When the ${entity} is saved
    Then the ${entity} is refused
`;
}

function steps(entity: string): string {
  return `import { Given, Then, When } from '@cucumber/cucumber';
Given('a ${entity} with a {word} of {int} characters', function (field, size) { this.made = { [field]: size }; });
When(/^the ${entity} is saved$/, function () { this.save(); });
Then('the ${entity} is refused', function () { this.expectRefusal(); });
`;
}

/** Each function is called, and its check is not run. */
function coverageOf(module: number): string {
  const hits = lines(FIELDS.length, (at) => `DA:${at * 5 + 1},1\nDA:${at * 5 + 2},0\nDA:${at * 5 + 3},1`);
  return `SF:src/${wordFor(module)}.js\n${hits}end_of_record`;
}

function projectOf(modules: number) {
  const all = times(modules, rulesOf);
  const files = {
    'package.json': JSON.stringify({
      type: 'module',
      main: 'src/index.js',
      scripts: { test: 'node --test test/*.test.js' },
      devDependencies: { '@cucumber/cucumber': '11' },
    }),
    'docs/requirements.md': `# Requirements\n\n${all.flat().map(criterion).join('\n')}\n`,
    'src/index.js': lines(modules, (at) => `export * from './${wordFor(at)}.js';`),
  };
  for (const [at, rules] of all.entries()) {
    const entity = wordFor(at);
    files[`src/${entity}.js`] = `${rules.map(code).join('\n\n')}\n`;
    files[`features/${entity}.feature`] = `Feature: ${capital(entity)}\n\n${rules.map(scenario).join('\n')}`;
    files[`features/steps/${entity}.js`] = steps(entity);
    const file = `test/part${Math.floor(at / MODULES_IN_A_TEST_FILE)}.test.js`;
    files[file] ??= "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
    files[file] += `import * as ${entity} from '../src/${entity}.js';\n${rules.map(test).join('\n')}\n`;
  }
  return files;
}

function expectTrueVerdicts({ criteria }, count: number): void {
  assert.equal(criteria.length, count);
  for (const { id, verdict } of criteria) {
    const isWrong = Number(id.slice('FR-'.length)) % FIELDS.length === 1;
    assert.match(verdict, isWrong ? /^(?:incorrect|undetermined)$/ : /^(?:met|undetermined)$/, `${id} is ${verdict}`);
  }
  const decided = criteria.filter(({ verdict }) => verdict !== 'undetermined').length;
  assert.ok(decided > count / 2, `only ${decided} are decided`);
}

async function recordRuns(root: string, count: number): Promise<void> {
  const database = await openDatabase(locateDatabase(join(root, 'history.db'), {}));
  const history = historyIn(database);
  for (let run = 0; run < count; run++) {
    const verdicts = times(20, (at) => ((at + run) % 3 ? 'met' : 'missing'));
    const tickets = [ticket(`PAY-${run % 2 ? run : 1}`)];
    await history.record(result(verdicts, { number: run + 1, tickets }));
  }
  await database.close();
}

export function largeTrials(count: number): Trial[] {
  const modules = count / FIELDS.length;
  const audited = (result) => expectTrueVerdicts(result, count);
  const saves = (command) => `${command} --json --all ${reportsOf(command.split(' ')[0])}`;
  return [
    {
      name: `${count} criteria, tests and scenarios`,
      files: () => projectOf(modules),
      runs: {
        [saves('check')]: json(({ audit }) => audited(audit)),
        'check --update-baseline': says(/baseline/i),
        'check --all --format github': ({ status }) => assert.equal(status, 0),
        [saves('audit --out ../reports')]: json(audited),
        'audit --all --previous ../reports': says(new RegExp(`FR-${count}\\b`)),
        [`explain FR-${count - 9}`]: says(/incorrect/i),
        'review export --kind all': says(/FR-10\b/),
        [saves('tests')]: says(new RegExp(`"tests_passed":${count}\\b`)),
        [saves('features')]: says(new RegExp(`"covered":${count}\\b`)),
        [saves('prove --budget 40s --jobs 1')]: json(({ criteria }) => assert.equal(criteria.length, count)),
      },
    },
    {
      name: `${count} criteria, and as many lines that no test ran`,
      files: () => ({ ...projectOf(modules), 'lcov.info': lines(modules, coverageOf) }),
      runs: {
        'tests --results lcov.info --json': says(new RegExp(`FR-${count - 1} names what`)),
      },
    },
    {
      name: `a change of ${count} criteria`,
      files: () => ({ 'src/index.js': 'export const name = 1;\n' }),
      prepare(root) {
        commitAll(root, 'base');
        writeFiles(root, projectOf(modules));
        commitAll(root, 'change');
      },
      runs: {
        [`pr --base base --ticket docs/requirements.md --database ../h.db --json ${reportsOf('pr', ['r.md', 'r.html'])}`]:
          json(audited),
        'history docs/requirements.md --database ../h.db --all': says(/Runs \(1\)/),
      },
    },
    {
      name: `a history of ${count / 2} runs`,
      files: () => ({}),
      prepare: (root) => recordRuns(root, count / 2),
      runs: {
        'history --database history.db --all': says(new RegExp(`Tickets \\(${count / 4}\\)`)),
        'history PAY-1 --database history.db --all --json': json(({ tickets }) => assert.equal(tickets.length, 1)),
      },
    },
  ];
}
