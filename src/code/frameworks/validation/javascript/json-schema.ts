/** JSON Schema written in code, as Fastify and Ajv take it, and TypeBox, which builds it. */
import { type CallNode, calledName, type RecordNode, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, isOutput, labelOf, record, requiredByDefault, SCRIPTS } from '../common/record.ts';
import { always, bound, exclusive, type Rule, ruleAt, rulesOf, type Vocabulary, valued } from '../common/rules.ts';
import { chainOf, entryOf, itemsOf, nameIn, pairsIn, useOfPair } from '../common/uses.ts';

const NAME = 'json-schema';
const FORMATS: Vocabulary = { email: always('email'), uri: always('url'), url: always('url') };
const KEYWORDS: Vocabulary = {
  minLength: bound('min', 'length'),
  maxLength: bound('max', 'length'),
  minItems: bound('min', 'length'),
  maxItems: bound('max', 'length'),
  minimum: bound('min', 'value'),
  maximum: bound('max', 'value'),
  exclusiveMinimum: exclusive(bound('min', 'value')),
  exclusiveMaximum: exclusive(bound('max', 'value')),
  pattern: valued('pattern'),
  enum: valued('one-of'),
  default: valued('default'),
  format: (use) => rulesOf(FORMATS, [{ ...use, name: nameIn(use.args[0]) }]),
};
/** Under these keys, a schema documents an API, shapes an answer, describes a model's tool, or holds only sometimes. */
const NOT_ENFORCED =
  /^(?:responses?|components|definitions|content|parameters|input_schema|oneOf|anyOf|not|if|then|else)$/;
const DOCUMENTATION = /swagger|openapi/i;

function isEnforced({ ancestors, path }: Visit): boolean {
  return (
    !DOCUMENTATION.test(path) &&
    !ancestors.some((node) => {
      const label = labelOf(node);
      return (
        NOT_ENFORCED.test(label) ||
        DOCUMENTATION.test(label) ||
        isOutput(label) ||
        (node.kind === 'call' && /^Api[A-Z]/.test(calledName(node)))
      );
    })
  );
}

function rulesOfKeywords(schema: SyntaxNode | undefined): Rule[] {
  return rulesOf(KEYWORDS, pairsIn(schema).map(useOfPair));
}

function readObject(schema: RecordNode, visit: Visit): void {
  const properties = entryOf(schema, 'properties');
  if (!properties || nameIn(entryOf(schema, 'type')) !== 'object' || !isEnforced(visit)) return;
  const entity = entityOf(visit.ancestors);
  for (const field of itemsOf(entryOf(schema, 'required')))
    if (field.kind === 'text') record(visit, NAME, { field: field.value, entity }, [ruleAt(field, 'required')]);
  for (const { name: field, value } of pairsIn(properties))
    record(visit, NAME, { field, entity }, rulesOfKeywords(value));
}

function isTypeBox(node: SyntaxNode | undefined, builder: RegExp): node is CallNode {
  return node?.kind === 'call' && builder.test(calledName(node)) && /^(?:Type|T|t)$/.test(chainOf(node).root);
}

function readTypeBox(call: CallNode, visit: Visit): void {
  if (!isTypeBox(call, /^Object$/) || !isEnforced(visit)) return;
  const entity = entityOf(visit.ancestors);
  const isPartial = isTypeBox(visit.ancestors.at(-1), /^Partial$/);
  for (const { name: field, value } of pairsIn(call.args[0])) {
    const type = isTypeBox(value, /^Optional$/) ? value.args[0] : value;
    if (!isTypeBox(type, /^(?:String|Number|Numeric|Integer|Boolean|Array)$/)) continue;
    const options = type.args.at(-1);
    const isRequired = type === value && !isPartial && !entryOf(options, 'default');
    record(visit, 'typebox', { field, entity }, [
      ...(isRequired ? requiredByDefault(type, entity) : []),
      ...rulesOfKeywords(options),
    ]);
  }
}

export const jsonSchema: Framework = {
  name: NAME,
  languages: SCRIPTS,
  appliesTo: /\bproperties\b|\.Object\(/,
  on: { record: readObject, call: readTypeBox },
};
