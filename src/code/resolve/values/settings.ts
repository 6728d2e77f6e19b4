/** Values that come from the environment or from configuration files, when nothing is set from outside. */
import { type Definition, spanOfDefinition, type Value } from '../../code-index.ts';
import type { Expression } from '../../expression.ts';
import { PLACEHOLDER } from '../configuration.ts';
import { nearestTo } from '../modules.ts';
import type { Resolved } from '../resolved.ts';
import { convertedBy } from './calls.ts';
import { agreed, type Call, type Evaluate, namedArgumentOf, through } from './evaluation.ts';

const VARIABLE = /^[A-Z][A-Z\d_]*$/;
const ENVIRONMENT_NAME = /(?:^|\.)(?:env|environ|ENV)\.([A-Z][A-Z\d_]*)$/;
const READS_SETTING =
  /(?:^|\.)(?:getenv|Getenv|GetEnvironmentVariable|getEnv\w*|env|config|ENV\.fetch|environ\.get|env\.\w+|\w*[cC]onfig\w*\.(?:get|Get(?!\w*Section))\w*|[eE]nv\w*\.getProperty|fromEnvironment)$/;
const INDEXED_SETTING = /^(?:[\w.]*\.)?_?[cC]onfig(?:uration)?\.(\w+:[\w:]+)$/;
const SECTION_CALL = /(?:^|\.)Get(?:Required)?Section$/;

export interface Settings {
  /** The configured value of a key, or `otherwise` if no file of the default configuration has it. */
  setting(key: string, scope: Definition, otherwise?: () => Value | undefined): Value | undefined;
  /** What the project's environment files, examples among them, give a variable. */
  variable(name: string, scope: Definition): Value | undefined;
  /** Spring's `${key:default}`, or the text itself. */
  placeholder(text: string, scope: Definition): Value | undefined;
  /** The key or environment variable that an expression reads, if that is all that it does. */
  keyReadBy(expression: Expression, scope: Definition): string | undefined;
  /** The value of such an expression; `otherwise` is what the code falls back on. */
  read(expression: Expression, scope: Definition, otherwise?: () => Value | undefined): Value | undefined;
  /** The key of the section that a .NET expression stands for. */
  sectionOf(expression: Expression, scope: Definition): string | undefined;
}

function fromText(text: string): Value {
  if (text === 'true' || text === 'false') return { value: text === 'true', via: [] };
  return { value: /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : text, via: [] };
}

export function createSettings({ configuration, keys, spellings }: Resolved, evaluate: Evaluate): Settings {
  function entryValue(entry: Definition): Value | undefined {
    return through(entry.fact.name, spanOfDefinition(entry), entry.fact.value && evaluate(entry.fact.value, entry));
  }

  const setting: Settings['setting'] = (key, scope, otherwise) => {
    const entries = configuration.entriesFor(key, scope.file);
    if (entries.length === 0) return otherwise?.();
    const value = agreed(entries, entryValue);
    if (entries.some((one) => configuration.standingOf(one) !== 'optional')) return value;
    return otherwise?.()?.value === value?.value ? value : undefined;
  };

  function variable(name: string, scope: Definition): Value | undefined {
    const entries = keys(name).filter(({ file, fact }) => file.outline.language === 'dotenv' && fact.name === name);
    const value = agreed(
      nearestTo(scope.file, entries, ({ file }) => file),
      entryValue,
    );
    return value?.value === '' ? undefined : value;
  }

  function placeholder(text: string, scope: Definition): Value | undefined {
    const [, key, fallback] = PLACEHOLDER.exec(text) ?? [];
    // One placeholder among other text, an expression, or a value that the build fills in.
    if (!key) return /[$#]\{|^@.*@$/.test(text) ? undefined : fromText(text);
    if (fallback?.includes('}') && !PLACEHOLDER.test(fallback)) return undefined;
    const stated = (): Value | undefined => (fallback === undefined ? undefined : placeholder(fallback, scope));
    if (!VARIABLE.test(key)) return setting(key, scope, stated);
    const value = stated();
    return value && { ...value, override: key };
  }

  function textOf(expression: Expression | undefined, scope: Definition): string | undefined {
    const [named] = expression?.kind === 'call' && expression.path === 'nameof' ? expression.args : [];
    const text = named?.kind === 'name' ? named.path : expression && evaluate(expression, scope)?.value;
    return typeof text === 'string' ? text : undefined;
  }

  function sectionOf(expression: Expression, scope: Definition): string | undefined {
    if (expression.kind !== 'call' || !SECTION_CALL.test(expression.path)) return undefined;
    const [outer, name] = [expression.of ? sectionOf(expression.of, scope) : '', textOf(expression.args[0], scope)];
    return outer === undefined || name === undefined ? undefined : outer ? `${outer}:${name}` : name;
  }

  function keyOfCall({ path, of, args: [key] }: Call, scope: Definition): string | undefined {
    const section = of && path === 'GetValue' ? sectionOf(of, scope) : undefined;
    if (key?.kind !== 'text') return undefined;
    return section ? `${section}:${key.value}` : READS_SETTING.test(path) ? key.value : undefined;
  }

  function keyReadBy(expression: Expression, scope: Definition): string | undefined {
    if (expression.kind === 'call') {
      const inner = convertedBy(expression);
      return inner ? keyReadBy(inner, scope) : keyOfCall(expression, scope);
    }
    if (expression.kind === 'name') {
      const section = expression.of && sectionOf(expression.of, scope);
      if (section) return expression.path === 'Value' ? section : `${section}:${expression.path}`;
      return (ENVIRONMENT_NAME.exec(expression.path) ?? INDEXED_SETTING.exec(expression.path))?.[1];
    }
    const isFallback = expression.kind === 'operation' && /^(?:\|\||\?\?)$/.test(expression.operator);
    const keysRead = isFallback ? expression.operands.map((one) => keyReadBy(one, scope)) : [];
    return keysRead.every((key) => key !== undefined) ? keysRead[0] : undefined;
  }

  const read: Settings['read'] = (expression, scope, otherwise) => {
    const key = keyReadBy(expression, scope);
    if (key === undefined) return undefined;
    const isCall = expression.kind === 'call' && !convertedBy(expression);
    const given = isCall ? (namedArgumentOf(expression, 'default', 'defaultValue') ?? expression.args[1]) : undefined;
    const stated = given && given.kind !== 'pair' && given.kind !== 'record' ? () => evaluate(given, scope) : otherwise;
    if (!VARIABLE.test(key)) return setting(key, scope, stated);
    // Flask's `config.get` reads a class of settings, and not the environment.
    const declared = isCall && /config\.get$/.test(expression.path) ? spellings.pythonSettings(key, scope) : [];
    if (declared.length > 0) return evaluate({ kind: 'name', path: `config.${key}` }, scope);
    const value = stated ? stated() : isCall ? variable(key, scope) : undefined;
    return value && { ...value, override: key };
  };

  return { setting, variable, placeholder, keyReadBy, read, sectionOf };
}
