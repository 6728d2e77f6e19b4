/** behave's definitions, each in the syntax of the matcher that is in use where it stands. */
import type { Call, CodeFile } from '../../../../code/steps/code-file.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE, spell, UNKNOWN, type Value } from '../../../../code/steps/value.ts';
import type { ParameterType, StepPattern } from '../../patterns/pattern.ts';
import { nearestTypes, type PlacedType } from '../common/nearest-types.ts';
import { patternsOf, regexesOf } from '../common/patterns.ts';
import { foldersAbove } from '../common/places.ts';
import type { Definition } from '../framework.ts';
import { stepCalls } from './decorators.ts';
import { entriesOf, PATTERN_ASSIGNMENT, parseTypes } from './parse-types.ts';

const SETS_MATCHER = /^(?:use_(?:default_)?)?step_matcher(?:_for_cucumber_expressions)?$/;
const EXPRESSIONS = 'cucumber_expressions';

function matcherSetBy(call: Call | undefined): string | undefined {
  if (call?.name.endsWith(EXPRESSIONS)) return EXPRESSIONS;
  const name = call?.argument(0) ?? call?.named('name');
  return name && spell(name);
}

function lastMatcher(code: CodeFile | undefined, line = Number.POSITIVE_INFINITY): string | undefined {
  return matcherSetBy(code?.calls.findLast((call) => call.line <= line && SETS_MATCHER.test(call.name)));
}

function typesOf(code: CodeFile, assigning: readonly CodeFile[]): PlacedType[] {
  const types = code.calls.flatMap((call): ParameterType[] => {
    if (call.name === 'register_type') {
      const spread = Array.from({ length: call.count }, (_, at) => entriesOf(call.argument(at)));
      const named = call.names.map((name): [string, Value] => [name, call.named(name) ?? UNKNOWN]);
      return parseTypes([...spread.flat(), ...named], assigning);
    }
    if (call.name !== 'ParameterType' && call.name !== 'define_parameter_type_with') return [];
    const regexes = regexesOf(call.named('regexp') ?? call.argument(1), 'python');
    return [{ name: spell(call.named('name') ?? call.argument(0)), regexes }];
  });
  return types.map((type) => ({ ...type, file: code.path }));
}

function patternOf(text: string, matcher: string, types: readonly ParameterType[], matchesCase: boolean): StepPattern {
  const regex = { syntax: 'regex', flags: '', dialect: 'python' } as const;
  if (matcher === 're') return { ...regex, anchor: 'none', source: `^${text}$` };
  if (matcher === 're0') return { ...regex, anchor: 'start', source: text };
  if (matcher === EXPRESSIONS) return { syntax: 'expression', text, types, dialect: 'python' };
  if (matcher === 'parse' || matcher === 'cfparse') return { syntax: matcher, text, types, matchesCase };
  return { syntax: 'literal', text: HOLE };
}

export async function behaveDefinitions(
  sources: Sources,
  files: readonly CodeFile[],
  matchesCase: boolean,
): Promise<Definition[]> {
  const assigning = await sources.code('python', PATTERN_ASSIGNMENT);
  const typesFor = nearestTypes(files.flatMap((code) => typesOf(code, assigning)));
  const byPath = new Map(files.map((code) => [code.path, code]));

  /** A file that sets no matcher has the one that `environment.py` leaves, or that of a file that imports it. */
  function matcherAt(file: string, line: number, text: string): string {
    const environment = foldersAbove(file)
      .map((folder) => byPath.get(`${folder}environment.py`))
      .find(Boolean);
    return lastMatcher(byPath.get(file), line) ?? lastMatcher(environment) ?? (text.includes('(?P<') ? 're' : 'parse');
  }

  return files.flatMap((code) =>
    stepCalls(code, sources, 'behave').flatMap(({ call, types }) =>
      call
        .each((one) => {
          const value = one.argument(0) ?? one.named('step_text') ?? UNKNOWN;
          const { file, line } = one;
          const shown = value.kind === 'text' ? value.text : undefined;
          const read = (text: string) => patternOf(text, matcherAt(file, line, text), typesFor(file), matchesCase);
          return patternsOf(value, (option) => read(spell(option))).map((found) => ({
            file,
            line,
            types,
            shown,
            ...found,
          }));
        })
        .flat(),
    ),
  );
}
