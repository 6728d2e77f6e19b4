/** The bindings of Reqnroll and SpecFlow. */
import { memoized } from '../../../../base/collections.ts';
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { spell, textOf } from '../../../../code/steps/value.ts';
import { dialectCodeOf, dialectOf, ENGLISH } from '../../../../spec/gherkin/dialects.ts';
import type { StepType } from '../../../../spec/gherkin/feature.ts';
import type { ParameterType, StepPattern } from '../../patterns/pattern.ts';
import { regexesOf } from '../common/patterns.ts';
import type { Definition } from '../framework.ts';
import { attributeName, type Owner, ownerFinder, scopeRank } from './classes.ts';
import { methodNameRegex } from './method-names.ts';
import type { DotnetRunner, Projects } from './projects.ts';

export interface Binding extends Definition {
  method: Declaration;
  owners: Owner[];
}

const ANY_KEYWORD = ['given', 'when', 'then'] as const;
type Keyword = (typeof ANY_KEYWORD)[number];
const ATTRIBUTES: [string, readonly Keyword[]][] = [
  ['Given', ['given']],
  ['When', ['when']],
  ['Then', ['then']],
  ['StepDefinition', ANY_KEYWORD],
  ['StepDefinitionBase', ANY_KEYWORD],
];
/** C#'s own words for types, and their names in .NET. */
const TYPE_NAMES = [
  ['int', 'Int32'],
  ['long', 'Int64'],
  ['short', 'Int16'],
  ['byte', 'Byte'],
  ['float', 'Single'],
  ['double', 'Double'],
  ['decimal', 'Decimal'],
  ['bool', 'Boolean'],
];
const ANYTHING = [{ source: '.*', flags: '', dialect: 'dotnet' } as const];

/** With those that the project derives, as for the keywords of its own language. */
function stepAttributes(files: readonly CodeFile[]): Map<string, readonly Keyword[]> {
  const attributes = new Map(ATTRIBUTES);
  for (const { name, bases } of files.flatMap(({ declarations }) => declarations)) {
    const inherited = bases
      .map((base) => base.endsWith('Attribute') && attributes.get(base.slice(0, -'Attribute'.length)))
      .find(Boolean);
    const own = name.replace(/Attribute$/, '');
    if (inherited && !attributes.has(own)) attributes.set(own, inherited);
  }
  return attributes;
}

/** Reqnroll's guess: an anchor makes a regex, a `{parameter}` an expression, and then a few common idioms a regex. */
function looksLikeExpression(text: string): boolean {
  if (/^\^|\$$/.test(text)) return false;
  return /\{\w*\}/.test(text) || !/\([^)]+[*+]\)|\.\*|\\\.|\\d\+/.test(text);
}

/** A transformation gives a type under its own name, or else under that of what it returns. */
function transformationTypes(call: Call): ParameterType[] {
  const stated = call.argument(0) ?? call.named('regex', 'Regex');
  const regexes = stated
    ? regexesOf(stated, 'dotnet')?.map((one) => ({ ...one, source: one.source.replace(/^\^|(?<!\\)\$$/g, '') }))
    : ANYTHING;
  const returned = call.annotates?.types.find((type) => !/^(?:Value)?Task$/.test(type)) ?? '';
  const name = textOf(call.named('Name'));
  const names = name ? [name] : (TYPE_NAMES.find((pair) => pair.includes(returned)) ?? [returned]);
  return names.filter((one) => one && one !== 'string').map((one) => ({ name: one, regexes }));
}

/** An enum needs no transformation, and may be named with its namespace. */
function typesIn(text: string, method: Declaration, transformations: readonly ParameterType[]): ParameterType[] {
  return [...text.matchAll(/\{([\w.+]+)\}/g)].flatMap(([, name = '']) => {
    const short = name.replace(/^.*[.+]/, '');
    const declared = transformations.filter((type) => type.name === name || type.name === short);
    if (declared.length > 0) return declared.map((type) => ({ ...type, name }));
    const isEnum =
      /^[A-Z]/.test(short) &&
      !TYPE_NAMES.flat().includes(short) &&
      method.parameters.some(({ types }) => types.includes(short));
    return isEnum ? [{ name, regexes: ANYTHING }] : [];
  });
}

export function readBindings(files: readonly CodeFile[], projects: Projects, runner: DotnetRunner): Binding[] {
  const attributes = stepAttributes(files);
  const ownersOf = ownerFinder(files, projects.folderOf);
  const calls = files.flatMap((code) => code.calls).filter(({ annotates }) => annotates?.role === 'function');
  const transformations = calls.filter((call) => attributeName(call) === 'StepArgumentTransformation');
  const typesFor = memoized((folder: string) => {
    const own = transformations.filter(({ file }) => projects.folderOf(file) === folder).flatMap(transformationTypes);
    return [
      ...own,
      ...transformations.flatMap(transformationTypes).filter(({ name }) => !own.some((type) => type.name === name)),
    ];
  });

  /** A `{string}` means nothing in a regex, so a project that has one reads expressions. */
  const hasParameters = memoized((folder: string) =>
    calls.some(
      (call) =>
        projects.folderOf(call.file) === folder && /\{(?:string|int|word|float)\}/.test(spell(call.argument(0))),
    ),
  );

  function patternOf(
    call: Call,
    method: Declaration,
    keywords: readonly Keyword[],
  ): Pick<Definition, 'pattern' | 'shown'> {
    const folder = projects.folderOf(call.file);
    const { language = ENGLISH, addsExpressions = hasParameters(folder) } = projects.at(folder);
    const regex = (source: string, flags = ''): StepPattern => ({
      syntax: 'regex',
      anchor: 'none',
      source,
      flags,
      dialect: 'dotnet',
    });
    const stated = call.argument(0) ?? call.named('expression', 'Expression', 'regex', 'Regex');
    if (!stated || stated.kind === 'flag') {
      const dialect = dialectOf(dialectCodeOf(language) ?? ENGLISH);
      return {
        pattern: regex(methodNameRegex(method, [...keywords, ...keywords.flatMap((one) => dialect[one])]), 'i'),
        shown: method.name,
      };
    }
    const text = spell(stated);
    const kind = call.named('ExpressionType');
    const forced = kind?.kind === 'library' ? /(Cucumber|Regular)Expression$/.exec(kind.path)?.[1] : undefined;
    const isExpression = forced
      ? forced === 'Cucumber'
      : (runner === 'Reqnroll' || addsExpressions) && looksLikeExpression(text);
    if (isExpression)
      return {
        pattern: { syntax: 'expression', text, types: typesIn(text, method, typesFor(folder)), dialect: 'dotnet' },
      };
    return {
      pattern: regex(`${text.startsWith('^') ? '' : '^'}${text}${/(?<!\\)\$$/.test(text) ? '' : '$'}`),
      shown: text,
    };
  }

  return calls.flatMap((call): Binding[] => {
    const { annotates: method, file, line } = call;
    const keywords = attributes.get(attributeName(call));
    if (!method || !keywords) return [];
    const owners = ownersOf(method);
    const scopes = owners.flatMap((owner) => owner.scopes);
    const binding: Binding = {
      file,
      line,
      method,
      owners,
      types: keywords satisfies readonly StepType[],
      ...patternOf(call, method, keywords),
    };
    if (owners.length > 0) {
      binding.appliesTo = (run) => {
        const rank = scopeRank(scopes, run);
        return rank === undefined ? undefined : rank >= 0;
      };
    } else if (method.parent?.bases.some((base) => !/^(?:Steps|I[A-Z]\w*)$/.test(base))) {
      binding.doubt = 'its class has no [Binding], unless it inherits one';
    } else binding.fault = 'its class has no [Binding] attribute';
    return [binding];
  });
}
