/** Behat's definitions, in docblocks and in attributes. */
import type { CodeFile, Declaration } from '../../../../code/steps/code-file.ts';
import { spell } from '../../../../code/steps/value.ts';
import type { StepPattern } from '../../patterns/pattern.ts';
import type { Definition } from '../framework.ts';

export interface ContextStep extends Definition {
  method: Declaration;
}

export const STEP_HINT = /@(?:given|when|then)\s|Behat\\Step\b/i;

/** Only these delimiters and flags make a regex. Anything else is turnip. */
const REGEX = /^(?:\{(?<braced>.*)\}|([~/#`])(?<source>.*)\2)(?<flags>[imsxADSUXJu]*)$/s;

function patternOf(text: string): StepPattern {
  const { braced, source = braced, flags = '' } = REGEX.exec(text)?.groups ?? {};
  return source === undefined
    ? { syntax: 'turnip', text }
    : { syntax: 'regex', anchor: 'none', source, flags, dialect: 'pcre' };
}

interface Written {
  text: string;
  line: number;
  fault?: string;
}

/** A line that ends in a backslash goes on in the next. */
function inDocblock(method: Declaration): Written[] {
  const { text = '', line = 0 } = method.comment() ?? {};
  const fault = text.startsWith('/**') ? undefined : 'PHP reads only a comment that starts with /**';
  if (!text.startsWith('/*')) return [];
  const found = text
    .replace(/\*\/$/, '')
    .matchAll(/^(?:\/\*\*?|[ \t]*\*)[ \t]*@(?:given|when|then)[ \t]+((?:.*\\\n)*.+)/gim);
  return [...found].map(({ 1: pattern = '', index }) => ({
    text: pattern.replace(/\\\n\s*\*\s*/g, '').trim(),
    line: line + text.slice(0, index).split('\n').length - 1,
    fault,
  }));
}

function inAttributes({ annotations }: Declaration): Written[] {
  return annotations.flatMap((call) => {
    const target = call.target();
    const name = target.kind === 'library' ? (target.path.split('.').at(-1) ?? '') : call.name;
    return /^(?:Given|When|Then)$/.test(name)
      ? [{ text: spell(call.argument(0) ?? call.named('pattern')), line: call.line }]
      : [];
  });
}

export function contextSteps({ declarations, path: file }: CodeFile): ContextStep[] {
  return declarations
    .filter(({ role, parent }) => role === 'function' && parent?.role === 'class')
    .flatMap((method) => {
      const hidden = method.modifiers.find((one) => one === 'private' || one === 'protected');
      return [...inDocblock(method), ...inAttributes(method)].map(({ text, line, fault }) => ({
        file,
        line,
        method,
        pattern: patternOf(text),
        shown: text,
        fault: fault ?? (hidden && `its method is ${hidden}`),
      }));
    });
}
