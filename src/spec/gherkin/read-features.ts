import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../base/decode.ts';
import { SpecproofError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { withinLimits } from '../within-limits.ts';
import { behaveFinder, withGherkinCase, withGherkinMarks } from './behave-syntax.ts';
import { runnerLanguages } from './default-language.ts';
import { dialectCodeOf } from './dialects.ts';
import type { Feature, ParseFailure } from './feature.ts';
import type { FoundFeatures } from './find-features.ts';
import { isFailure, parseFeature } from './parse-feature.ts';

export interface ReadFeatures {
  features: Feature[];
  failures: ParseFailure[];
}

function textOf(root: string, file: string): string | ParseFailure {
  const failure = (cause: string, fix: string): ParseFailure => ({ file, line: 1, cause, fix });
  try {
    const location = join(root, file);
    const stats = statSync(location);
    // Reading a pipe could block for ever.
    if (!stats.isFile()) return failure('it is not a regular file', 'Remove it, or exclude it.');
    if (stats.size > LIMITS.specFileBytes) {
      return failure(`it is larger than ${LIMITS.specFileBytes / 2 ** 20} MB`, 'Split it.');
    }
    const text = decodeText(readFileSync(location));
    if (text === undefined) return failure('it is not text', 'Save it as UTF-8, or exclude it.');
    const excess = text.length > LIMITS.specLines ? withinLimits(text) : { text };
    return 'reason' in excess ? failure(excess.reason.replace('; split it', ''), 'Split it.') : text;
  } catch (error) {
    return failure(describeFailure(error), 'Make it readable, or exclude it.');
  }
}

/** `language` is the user's dialect for files without a header. It wins over the runner's. */
export function readFeatures(
  root: string,
  { files, listing }: Pick<FoundFeatures, 'files' | 'listing'>,
  language?: string,
): ReadFeatures {
  const chosen = language === undefined ? undefined : dialectCodeOf(language);
  if (language !== undefined && !chosen) {
    throw new SpecproofError(`Gherkin has no language "${language}". Use a code such as en, fr or pt-BR.`);
  }
  const runnerLanguageOf = runnerLanguages(root, chosen ? [] : listing.files);
  const isBehaves = behaveFinder(root, listing.files);

  function read(file: string): Feature | ParseFailure {
    const written = textOf(root, file);
    if (typeof written !== 'string') return written;
    const ofRunner = runnerLanguageOf(file);
    const text = isBehaves(file) ? withGherkinCase(withGherkinMarks(written), chosen ?? ofRunner) : written;
    const parsed = parseFeature(file, text, chosen ?? ofRunner);
    if (!ofRunner || !isFailure(parsed)) return parsed;
    // The runner's language may be that of only one of its profiles.
    const inEnglish = parseFeature(file, text);
    return isFailure(inEnglish) ? parsed : inEnglish;
  }

  const all = files.map(read);
  return { features: all.filter((one): one is Feature => !isFailure(one)), failures: all.filter(isFailure) };
}
