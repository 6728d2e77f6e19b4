/** The steps of test code, linked to their definitions, blocks and calls. */
import { memoized } from '../../base/collections.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { type Expression, lastName, partsOf } from '../expression.ts';
import { type CallExpression, chainOf, firstName } from './expressions.ts';
import type { BlockFact, StepFact } from './test-facts.ts';

export interface Block extends Pick<BlockFact, 'kind' | 'from' | 'to' | 'types'> {
  parent: Block | undefined;
  /** The condition of an `if` or `else`. */
  test: Statement | undefined;
}

export interface Statement extends Omit<StepFact, 'block'> {
  owner: Definition;
  /** The blocks around it in its function, innermost first. */
  blocks: readonly Block[];
  /** Outermost first. */
  calls: Call[];
}

export interface Call {
  expression: CallExpression;
  args: Expression[];
  line: number;
  /** The last name of what is called. */
  name: string;
  /** The whole chain up to it: `expect().not.toBe`. */
  path: string;
  /** `path`, with an imported name spelled as its library does: `time.sleep` for `sleep`, `fs.rm` for `rm`. */
  qualified: string;
  statement: Statement;
  /** The call that is made on its result. */
  next: Call | undefined;
  /** The members that are read from its result, where no call follows. */
  tail: string | undefined;
  /** The nearest call that has it among its arguments. */
  holder: Call | undefined;
}

function libraryName(module: string, language: string): string {
  if (language === 'java' || language === 'kotlin') return /^[A-Z]/.test(lastName(module)) ? lastName(module) : '';
  return language === 'go'
    ? (module
        .replace(/\/v\d+$/, '')
        .split('/')
        .at(-1) ?? '')
    : module.replace(/^node:/, '');
}

const importedNames = (file: IndexedFile): Map<string, string> => {
  const spellings = new Map<string, string>();
  for (const { module, names } of file.outline.imports) {
    const library = libraryName(module, file.outline.language);
    for (const { name, alias } of names)
      spellings.set(
        alias,
        name === '*' || name === 'default' ? library || alias : library ? `${library}.${name}` : name,
      );
  }
  return spellings;
};

function collectCalls(statement: Statement, spellings: ReadonlyMap<string, string>): void {
  function visit(expression: Expression, holder?: Call, next?: Call, tail?: string): void {
    if (expression.kind === 'name') {
      if (expression.of) visit(expression.of, holder, undefined, expression.path);
    } else if (expression.kind === 'call') {
      const { args, of, line = statement.from } = expression;
      const path = chainOf(expression);
      const root = firstName(path);
      const spelling = spellings.get(root);
      const qualified = spelling ? spelling + path.slice(root.length) : path;
      const call = {
        expression,
        args,
        line,
        name: lastName(expression.path),
        path,
        qualified,
        statement,
        next,
        tail,
        holder,
      };
      statement.calls.push(call);
      if (of) visit(of, holder, call);
      for (const arg of args) visit(arg, call);
    } else for (const part of partsOf(expression)) visit(part, holder);
  }
  visit(statement.value);
  if (statement.target) visit(statement.target);
}

const NO_BLOCKS: readonly Block[] = [];

export function createStatements(): (definition: Definition) => readonly Statement[] {
  const spellingsOf = memoized(importedNames);
  return memoized((owner: Definition) => {
    const { testing } = owner.file.outline;
    const statements: Statement[] = [];
    const chains = new Map<number, readonly Block[]>();
    function blocksAt(position: number | undefined): readonly Block[] {
      const fact = position === undefined ? undefined : testing?.blocks[position];
      if (position === undefined || !fact) return NO_BLOCKS;
      const known = chains.get(position);
      if (known) return known;
      const outer = blocksAt(fact.parent);
      const chain = [
        { ...fact, parent: outer[0], test: fact.test === undefined ? undefined : statements[fact.test] },
        ...outer,
      ];
      chains.set(position, chain);
      return chain;
    }
    for (const { from, to, how, target, value, block, lead } of testing?.steps[owner.position] ?? []) {
      const statement: Statement = { from, to, how, target, value, lead, owner, blocks: blocksAt(block), calls: [] };
      collectCalls(statement, spellingsOf(owner.file));
      statements.push(statement);
    }
    return statements;
  });
}
