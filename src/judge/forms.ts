/** In a form, the field, its check and its message are often written apart. */
import { unique } from '../base/collections.ts';
import type { CodeIndex, Definition, IndexedFile } from '../code/code-index.ts';
import { wordingOf } from '../code/expression.ts';
import type { ConstraintFact } from '../code/facts.ts';
import type { ShownText } from '../code/labels/texts.ts';
import { scopesOf } from '../code/resolve/definitions.ts';
import { derived, guardsOf } from './places.ts';
import { shownIn } from './text/shown.ts';

export interface ValidatedField {
  field: string;
  /** Where the field is. */
  file: IndexedFile;
}

/** The fields that a function is the validator of. It calls each of them only `value`. */
export const fieldsValidatedBy = derived((check: Definition, index): ValidatedField[] => {
  if (check.file.outline.language !== 'dart' || check.fact.kind !== 'function') return [];
  const files = unique([check.file, ...index.usedBy(check).map(({ file }) => file)]);
  return files.flatMap((file) =>
    (file.details().validators ?? []).flatMap(({ field, by, owner }) => {
      const scope = index.definitionAt(file, owner);
      const inPlace = by.kind === 'function' ? index.definitionAt(file, by.definition) : undefined;
      const named = by.kind === 'name' || by.kind === 'call' ? index.resolveCertainly(by.path, scope) : [];
      const checks = inPlace ? [inPlace, ...index.certainUses(inPlace)] : named;
      return checks.includes(check) && index.liveness(scope) !== 'dead' ? [{ field, file }] : [];
    }),
  );
});

/** Flutter runs a form's validators only when it is told to. */
export function isNeverValidated(check: Definition, index: CodeIndex): boolean {
  const fields = fieldsValidatedBy(check, index);
  const isIdle = ({ file }: ValidatedField): boolean => {
    const { calls, bindings } = file.details();
    return (
      calls.some(({ path }) => path === 'Form') &&
      !calls.some(({ path }) => /currentState\.\w*[vV]alidate$|\)\.validate$/.test(path)) &&
      !bindings.some(({ name }) => name === 'autovalidateMode')
    );
  };
  return fields.length > 0 && fields.every(isIdle);
}

/** What an Angular template shows while a control breaks a rule. */
export function messagesInTemplate(
  { field, rule, measure }: ConstraintFact,
  owner: Definition,
  index: CodeIndex,
): ShownText[] {
  const error = measure === 'length' ? `${rule}length` : rule;
  const templates = scopesOf(owner)
    .flatMap((scope) => index.certainUses(scope))
    .filter(({ file }) => file.outline.kind === 'template');
  return unique([owner, ...templates].map(({ file }) => file))
    .flatMap((file) => shownIn(file, index))
    .filter((shown) => {
      const tests = guardsOf(shown).flatMap(({ test, isNegated }) => (isNegated ? [] : wordingOf(test).split(/[ .]/)));
      return shown.element && tests.includes(field) && tests.includes(error);
    })
    .flatMap(({ text, spans: [span] }) => (span ? [{ text, span }] : []));
}
