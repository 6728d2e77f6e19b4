/** Cucumber-JVM's definitions, as annotations and as lambdas, in Java and Kotlin and in every human language. */
import { dialects } from '@cucumber/gherkin';
import { lazy } from '../../../../base/collections.ts';
import type { Call, CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { spell, textOf, UNKNOWN } from '../../../../code/steps/value.ts';
import { stepKeywordsOf } from '../../../../spec/gherkin/dialects.ts';
import type { ParameterType, StepPattern } from '../../patterns/pattern.ts';
import { nearestTypes, type PlacedType } from '../common/nearest-types.ts';
import { patternsOf, regexesOf } from '../common/patterns.ts';
import type { Definition } from '../framework.ts';

const ANNOTATIONS = /^(?:io\.cucumber|cucumber\.api)\.java\.[a-z_]+\b|^cucumber\.annotation\.[a-z_]+\b/;
const LAMBDAS = /^(?:io\.cucumber|cucumber\.api)\.java8\b/;

/** Every dialect's keywords, as Cucumber makes names of them. */
const keywords = lazy(() => new Set(Object.values(dialects).flatMap(stepKeywordsOf).map(nameOf)));

/** Those that are not annotations, so that a snippet can be written in their style. */
export const lambdaDefinitions = new WeakSet<Definition>();

function nameOf(keyword: string): string {
  return keyword.normalize('NFC').replace(/[\s',!’-]/g, '');
}

/** The package of the step annotation that a call is, if it is one. */
function annotationPackage({ name, path }: Call, { imports }: CodeFile): string | undefined {
  if (path !== name) return keywords().has(name) ? ANNOTATIONS.exec(path)?.[0] : undefined;
  const named = imports.find(({ names }) => names.some(({ alias }) => alias === name));
  if (!keywords().has(nameOf(named?.names.find(({ alias }) => alias === name)?.name ?? name))) return undefined;
  const candidates = named ? [named] : imports.filter(({ names }) => names[0]?.alias === '*');
  return candidates.find(({ module }) => ANNOTATIONS.test(module))?.module;
}

/** The files with a class that implements `En` or its like, itself or through its bases. Kotest has a `Given` too. */
async function lambdaFiles(sources: Sources, files: readonly CodeFile[]): Promise<Set<CodeFile>> {
  const found = new Set(files.filter(({ imports }) => imports.some(({ module }) => LAMBDAS.test(module))));
  const classesOf = ({ declarations }: CodeFile) => declarations.filter(({ role }) => role === 'class');
  for (let added = [...found]; added.length > 0; ) {
    const names = new Set(
      added
        .flatMap(classesOf)
        .map(({ name }) => name)
        .filter((name) => /^\w+$/.test(name)),
    );
    const hint = new RegExp(String.raw`(?:extends|implements|:)[^{;=]{0,200}\b(?:${[...names].join('|')})\b`);
    const inherits = ({ bases }: Declaration) => bases.some((base) => names.has(base));
    added =
      names.size === 0
        ? []
        : (await sources.code('java', hint)).filter((code) => !found.has(code) && classesOf(code).some(inherits));
    for (const code of added) found.add(code);
  }
  return found;
}

function typeOf(call: Call): ParameterType | undefined {
  if (call.name !== 'ParameterType') return undefined;
  const { annotates } = call;
  if (!annotates) return { name: spell(call.argument(0)), regexes: regexesOf(call.argument(1), 'java') };
  const regexes = regexesOf(call.argument(0) ?? call.named('value'), 'java');
  return { name: textOf(call.named('name')) || annotates.name, regexes };
}

/** Releases 1 and 2 had only regexes, tied to the start. Up to 4, a group such as `(\d+)` also made one. */
function patternOf(text: string, release: number, types: readonly ParameterType[]): StepPattern {
  const regex = { syntax: 'regex', anchor: release < 3 ? 'start' : 'both', flags: '', dialect: 'java' } as const;
  if (release < 3 || /^\^|\$$/.test(text)) return { ...regex, source: text };
  if (/^\/.*\/$/s.test(text)) return { ...regex, source: text.slice(1, -1) };
  if (release < 5 && /(?<!\\)\([\\.[?]/.test(text) && !/\{[a-z]*\}/i.test(text)) return { ...regex, source: text };
  return { syntax: 'expression', text, types, dialect: 'java', isLegacy: release < 7 };
}

/** `releaseAt` gives the major release of Cucumber that a file is built with. */
export async function jvmDefinitions(
  sources: Sources,
  files: readonly CodeFile[],
  releaseAt: (file: string) => number | undefined,
): Promise<Definition[]> {
  const withLambdas = await lambdaFiles(sources, files);
  const all = [...new Set([...files, ...withLambdas])];
  const typesFor = nearestTypes(
    all.flatMap(({ calls, path: file }) =>
      calls
        .flatMap((call) => (call.name === 'ParameterType' ? call.each(typeOf) : []))
        .flatMap((type): PlacedType[] => (type ? [{ ...type, file }] : [])),
    ),
  );
  return all.flatMap((code) => {
    const isOld = /\bcucumber\.(?:api\.java|annotation)/.test(code.textWithoutComments());
    // Release 5 dropped the old packages.
    const release = Math.min(releaseAt(code.path) ?? Number.POSITIVE_INFINITY, isOld ? 4 : Number.POSITIVE_INFINITY);
    const isLambda = ({ name, path, count, annotates }: Call) =>
      withLambdas.has(code) &&
      count > 1 &&
      !annotates &&
      keywords().has(nameOf(name)) &&
      /^(?:this\.)?[^.]+$|^\w+\.(?:Given|When|Then|And|But)$/.test(path);
    return code.calls
      .filter((call) => isLambda(call) || annotationPackage(call, code))
      .flatMap((call) =>
        call.each((one) => {
          const value = one.argument(0) ?? one.named('value') ?? UNKNOWN;
          const shown = value.kind === 'text' ? value.text : undefined;
          const patterns = patternsOf(value, (option) => patternOf(spell(option), release, typesFor(code.path)));
          const made = patterns.map((found) => ({ file: one.file, line: one.line, shown, ...found }));
          if (isLambda(call)) for (const definition of made) lambdaDefinitions.add(definition);
          return made;
        }),
      )
      .flat();
  });
}
