/** Whether a declared constraint is ever applied, and how a request that breaks it is answered. */
import type { Span } from '../base/span.ts';
import type { CodeIndex, Definition } from '../code/code-index.ts';
import { answerToError } from '../code/endpoints/mappings.ts';
import type { ConstraintFact } from '../code/facts.ts';
import type { Codebase, Inquiry } from './inquiry.ts';
import { isResultDropped } from './locals.ts';
import { doubtAbout, type Placed } from './places.ts';

/** These limit what can be stored. They may be wider than the rule, and do not answer a request. */
const STORAGE = /^(?:sql|prisma|jpa|sqlalchemy|ef|entity-framework|gorm|typeorm)/;
const VALIDATION_ERRORS: [library: RegExp, exception: RegExp, byDefault?: number][] = [
  [/^bean-validation/, /^MethodArgumentNotValidException$|^BindException$/, 400],
  [/^(?:pydantic|fastapi)/, /^RequestValidationError$/, 422],
  [/^(?:class-validator|data-annotations|drf|django-rest|json-schema)/, /^$/, 400],
  [/^zod/, /^ZodError$/],
  [/^fluent/, /^ValidationException$/],
];

export function isStorage({ by }: ConstraintFact): boolean {
  return STORAGE.test(by);
}

function isValidatedAsParameter({ owner }: Placed, index: CodeIndex): boolean {
  const type = owner.fact.kind === 'class' ? owner : (owner.parent ?? owner);
  if (owner.fact.kind === 'function' || JSON.stringify(type.fact.annotations ?? '').includes('"Entity"')) return true;
  return index
    .usedBy(type)
    .some(({ fact }) =>
      [fact, ...(fact.parameters ?? [])].some(
        ({ types, annotations }) =>
          types?.includes(type.fact.name) && /"(?:\w+\.)*Valid(?:ated)?"/.test(JSON.stringify(annotations ?? '')),
      ),
    );
}

/** `safeParse` and its like report a fault, and do not throw. */
function isOnlyAsked({ owner }: Placed, index: CodeIndex): boolean {
  const users =
    owner.fact.kind === 'variable' ? index.usedBy(owner).filter(({ fact }) => fact.kind === 'function') : [];
  const isIgnoredBy = (user: Definition): boolean =>
    user.file
      .details()
      .calls.some(
        (call) =>
          call.owner === user.position && call.path === `${owner.fact.name}.safeParse` && isResultDropped(call, user),
      );
  return users.length > 0 && users.every(isIgnoredBy);
}

/** Why a constraint may not take effect. Annotations do nothing until something is told to check them. */
export function doubtAboutConstraint(
  constraint: ConstraintFact,
  at: Placed,
  { index, search }: Codebase,
): string | undefined {
  const doubt = doubtAbout(at, index);
  if (doubt) return doubt;
  const isUnused =
    at.owner.fact.kind === 'variable' &&
    at.owner.parent?.fact.kind === 'module' &&
    !at.owner.parent.fact.references?.includes(at.owner.fact.name) &&
    index.usedBy(at.owner).length === 0;
  if (isUnused) return 'nothing applies this schema';
  if (isOnlyAsked(at, index)) return 'the result of the validation is not used';
  if (constraint.by === 'bean-validation' && !isValidatedAsParameter(at, index))
    return 'no parameter of this type is marked @Valid';
  const isPiped = (): boolean =>
    [
      ['valid', 'pipe'],
      ['valid', 'reject'],
      ['valid', 'sync'],
    ].some((terms) => search.passagesWith(terms).length > 0);
  return constraint.by === 'class-validator' && !isPiped() ? 'no ValidationPipe is installed' : undefined;
}

export function statusOfViolation(
  { by }: ConstraintFact,
  index: CodeIndex,
): { status: number; spans: Span[] } | undefined {
  const [, exception, byDefault] = VALIDATION_ERRORS.find(([library]) => library.test(by)) ?? [];
  const mapped = exception && answerToError(exception, index);
  if (mapped) return { status: mapped.status, spans: mapped.via };
  return mapped === undefined && byDefault ? { status: byDefault, spans: [] } : undefined;
}

const BROWSER_FILE = /\.(?:[jt]sx|vue|svelte)$|\.component\.ts$/;
const ABOUT_A_FORM =
  /\b(?:forms?|inputs?|fields?|ui|page|screen|dialog|modal|client|front-?end|browser|inline|types?|typing|enters?|button|display|show)/i;

export function isInBrowser({ owner: { file } }: Placed): boolean {
  return file.outline.kind === 'template' || BROWSER_FILE.test(file.path);
}

/** A check in the browser does not bind a server that others can call, unless the criterion is about the form. */
export function doubtAboutBrowser(checks: Placed[], { index, criterion }: Inquiry): string | undefined {
  const takesInput = index.endpoints.some(({ method }) => method === 'POST');
  return takesInput && checks.every(isInBrowser) && !ABOUT_A_FORM.test(criterion.text)
    ? 'it is checked only in the browser'
    : undefined;
}
