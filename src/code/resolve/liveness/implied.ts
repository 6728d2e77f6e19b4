/** What runs, or takes effect, just because the definition around it does. */
import type { Definition } from '../../code-index.ts';
import { type Expression, lastName } from '../../expression.ts';
import { isCalledUnnamed } from '../conventions.ts';
import { annotationNames, familyOf, hasModifier, isExplicit, isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { type Trigger, triggersOf } from './annotations.ts';
import { isMigrationStep } from './migrations.ts';

const CALLED_BY_RUNTIME =
  /^(?:__\w+__|ngOn\w+|ngAfter\w+|ngDoCheck|on(?:Module|Application)\w+|init|deinit|body|ServeHTTP|Error|String|TableName|Invoke(?:Async)?|Configure(?:Services)?|Meta|Config|Companion|render|componentDid\w+|getDerivedState\w+|toJSON|toString|model_post_init)$/;
/** A call that does something, as against one that only makes a value. */
const ACTING_CALL =
  /^(?:listen|serve|createServer|start\w*|run|connect|schedule\w*|set(?:Interval|Timeout)|subscribe|on|once|watch\w*|addEventListener|use\w*|get|post|put|patch|delete|route|Map\w+|Add\w+|register\w*|define\w*|mount|render|then|init\w*|\w*Worker|\w*Job|\w*Observer)$/;
const MAKING_CALL =
  /^(?:memo|forwardRef|lazy|create|createContext|freeze|object|Set|Map|RegExp|Number|parseInt|int|float|compile|getenv|timedelta)$/;
/** The methods that Django and SQLAlchemy call on a model. They may call others by names in settings and templates. */
const MODEL_HOOK = /^(?:save|delete|clean\w*|full_clean|get_absolute_url|has_\w*perms?|get_id|is_\w+)$/;
const ALWAYS: readonly Trigger[] = ['always'];
const MAYBE: readonly Trigger[] = ['maybe'];
const NEVER: readonly Trigger[] = [];

function callsIn(value: Expression | undefined): string[] {
  return value?.kind === 'call' ? [value.path, ...callsIn(value.of)] : [];
}

/** A variable that nothing uses still matters if working out its value does something. */
function ofModuleVariable(variable: Definition, { paths }: Resolved): readonly Trigger[] {
  const { file, fact, parent = variable } = variable;
  const calls = callsIn(fact.value);
  if (file.outline.language === 'razor') return ALWAYS;
  if (calls.length === 0 || !(isExplicit(file) || familyOf(file) === 'csharp' || file.outline.kind === 'template'))
    return NEVER;
  const names = calls.map(lastName);
  if (hasModifier(variable, 'export'))
    return variable.children.length > 0 &&
      names.some((name) => /^(?:listen|schedule\w*|set\w+|on|\w*Worker|\w*Job)$/.test(name))
      ? ALWAYS
      : NEVER;
  if (names.some((name) => MAKING_CALL.test(name))) return NEVER;
  const callsOwnCode = paths.follow(calls.at(-1) ?? '', parent).holders.some((one) => one.fact.kind !== 'variable');
  return callsOwnCode || names.some((name) => ACTING_CALL.test(name)) ? ALWAYS : MAYBE;
}

function inModule(child: Definition, resolved: Resolved): readonly Trigger[] {
  const { fact, file } = child;
  if (fact.kind === 'variable') return ofModuleVariable(child, resolved);
  if (file.outline.language === 'python') return triggersOf(child, resolved);
  if (file.outline.kind !== 'template') return fact.name === 'init' && familyOf(file) === 'go' ? ALWAYS : NEVER;
  // The code of a Razor component is the body of a class.
  const isCalled = hasModifier(child, 'override', 'export') || fact.annotations || fact.name.startsWith('Dispose');
  return isCalled ? ALWAYS : NEVER;
}

/** Whether a library that a type extends calls the member. */
function fromForeignBase(member: Definition, type: Definition, { types }: Resolved): readonly Trigger[] {
  const { fact, file } = member;
  if (!types.hasForeignBase(type) || hasModifier(member, 'private', 'static')) return NEVER;
  const family = familyOf(file);
  if (fact.name.startsWith('_')) return family === 'python' ? MAYBE : NEVER;
  if (family === 'go') return hasModifier(member, 'export') ? ALWAYS : NEVER;
  if (
    family === 'python' &&
    types.foreignBases(type).some((base) => /^(?:\w*Model|\w*Base|Abstract\w*User)$/.test(base))
  )
    return MODEL_HOOK.test(fact.name) ? ALWAYS : MAYBE;
  if (family !== 'java' && family !== 'dart') return ALWAYS;
  const isMarked = hasModifier(member, 'override') || annotationNames(member).some((name) => /^override$/i.test(name));
  if (isMarked) return ALWAYS;
  // Java's `@Override` may be left out.
  return file.outline.language === 'java' && !hasModifier(member, 'abstract') ? MAYBE : NEVER;
}

function inType(member: Definition, type: Definition, resolved: Resolved): readonly Trigger[] {
  const { fact } = member;
  if (fact.kind === 'variable')
    return hasModifier(member, 'const', 'static') || /^[A-Z][A-Z\d_]+$/.test(fact.name) ? NEVER : ALWAYS;
  if (hasModifier(member, 'constructor', 'companion') || CALLED_BY_RUNTIME.test(fact.name) || isCalledUnnamed(member))
    return ALWAYS;
  const triggers = triggersOf(member, resolved);
  return triggers.length > 0 ? triggers : fromForeignBase(member, type, resolved);
}

/** What it takes, besides the use of `holder`, for one of its members to run. Empty if it must be used by name. */
export function triggersWithin(holder: Definition, member: Definition, resolved: Resolved): readonly Trigger[] {
  const { kind } = holder.fact;
  if (isMigrationStep(member)) return NEVER;
  if (!member.fact.name || member.fact.isPassed || kind === 'variable' || holder.file.outline.kind === 'sql')
    return ALWAYS;
  if (kind === 'enum') return ALWAYS;
  if (kind === 'module')
    return member.fact.receiver && familyOf(member.file) === 'go' ? NEVER : inModule(member, resolved);
  if (isType(holder)) return inType(member, holder, resolved);
  // Ruby and PHP can reach a nested definition from anywhere.
  return /^(?:ruby|php)$/.test(familyOf(member.file)) ? ALWAYS : triggersOf(member, resolved);
}
