import type { Step } from '../../../../spec/gherkin/feature.ts';
import { camelCase, expressionFor, keywordFor, nameWords, quote, regexFor } from '../common/snippets.ts';
import type { Definition } from '../framework.ts';

const TYPES = { string: 'String', int: 'Integer', float: 'Double', table: 'DataTable', 'doc-string': 'String' };
const ARGUMENTS = { table: 'table', 'doc-string': 'docString' };
const PENDING = 'PendingException()';

export function jvmSnippet(step: Step, beside: Definition | undefined, isLambda: boolean): string {
  const isRegex = beside?.pattern.syntax === 'regex' || /^[\^/]|\$$/.test(step.text);
  const { pattern, parameters } = isRegex ? regexFor(step.text) : expressionFor(step.text);
  const all = [...parameters, ...(step.argument ? [{ type: step.argument, name: ARGUMENTS[step.argument] }] : [])];
  const [keyword, name] = [keywordFor(step), camelCase(nameWords(step.text))];
  if (beside?.file.endsWith('.kt')) {
    const list = all.map((one) => `${one.name}: ${one.type === 'int' ? 'Int' : TYPES[one.type]}`).join(', ');
    const call = `${keyword}(${quote(pattern).replace(/\$(?=[\w{])/g, '\\$')})`;
    const opening = isLambda ? `${call} {${list && ` ${list} ->`}` : `@${call}\nfun ${name}(${list}) {`;
    return `${opening}\n    throw ${PENDING}\n}`;
  }
  const list = all.map((one) => `${TYPES[one.type]} ${one.name}`).join(', ');
  const body = `{\n    throw new ${PENDING};\n}`;
  return isLambda
    ? `${keyword}(${quote(pattern)}, (${list}) -> ${body});`
    : `@${keyword}(${quote(pattern)})\npublic void ${name}(${list}) ${body}`;
}
