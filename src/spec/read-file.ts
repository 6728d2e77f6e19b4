import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../base/decode.ts';
import { LIMITS } from '../base/limits.ts';
import { describeFailure } from '../code/tree/disk.ts';
import type { SpecFile } from './find/find-specs.ts';
import type { Draft } from './gather/scope.ts';
import { type DraftDocument, readDrafts } from './read-drafts.ts';

import { type Content, withinLimits } from './within-limits.ts';
import { isRequirementId } from './wording/ids.ts';
import { roleOfTitle } from './wording/sections.ts';
import { isFormal } from './wording/statements.ts';

const OTHER_FORMAT = /\.(docx?|xlsx?|pptx?|od[ts]|pdf|rtf|csv|tsv|json|ya?ml|html?|xml)$/i;
/** Word processors put pictures into Markdown this way, each on one very long line. */
const EMBEDDED_IMAGE = /data:image\/[\w+.-]{1,20};base64,[\w+/=]+/g;
const SAVE_AS_TEXT = 'save it as Markdown or plain text';
const NAMES_REQUIREMENTS = /functional|acceptance|user stor|business rules/i;
const FEWEST_IN_UNLIKELY_FILE = 2;

export const NO_CRITERIA = 'no criteria';
export const EMPTY = 'the file is empty';

function textOf({ path }: SpecFile): Content {
  const format = OTHER_FORMAT.exec(path)?.[0];
  if (format) return { reason: `${format} files are not read; ${SAVE_AS_TEXT}` };
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return { reason: 'not a regular file' };
    if (stats.size > LIMITS.specFileBytes)
      return { reason: `larger than ${LIMITS.specFileBytes / 2 ** 20} MB; split it` };
    const text = decodeText(readFileSync(path));
    if (text === undefined) return { reason: `not a text file; ${SAVE_AS_TEXT}` };
    if (text.trim() === '') return { reason: EMPTY };
    return withinLimits(text.replace(EMBEDDED_IMAGE, 'data:'));
  } catch (error) {
    return { reason: describeFailure(error) };
  }
}

function isPlainlyRequired({ id, text, parts, scope }: Draft): boolean {
  if (scope.isAcceptance || scope.kind === 'story' || isRequirementId(id ?? scope.entry?.id ?? '')) return true;
  const isScenario = parts.some(({ role }) => role === 'then') && scope.kind !== 'test-case';
  return (
    isScenario ||
    (isFormal(text) && /shall/i.test(text)) ||
    scope.headings.some((title) => NAMES_REQUIREMENTS.test(title))
  );
}

/** Guides and READMEs are full of lists and of `must`. From a file that is not named as a spec, less is taken. */
function trusted(drafts: Draft[], standing: SpecFile['standing']): Draft[] {
  if (standing === 'readme') {
    const isListed = ({ scope }: Draft): boolean =>
      scope.headings.some((title) => roleOfTitle(title) === 'criteria' && !/^(system )?requirements$/i.test(title));
    return drafts.filter((draft) => isPlainlyRequired(draft) || draft.scope.isPlanned || isListed(draft));
  }
  if (standing !== 'other') return drafts;
  const plain = drafts.filter(isPlainlyRequired);
  return plain.length >= FEWEST_IN_UNLIKELY_FILE && plain.length * 2 >= drafts.length ? drafts : [];
}

/** Its parent and headings are copied wherever it goes, so they count too. */
function isTooLong({ text, scope: { entry, headings } }: Draft): boolean {
  return [text, entry?.parent.title, entry?.parent.text, ...headings].some(
    (one = '') => one.length > LIMITS.criterionCharacters,
  );
}

/** A file's criteria, the reason why it cannot be read, or undefined if it holds none. */
export function readSpecFile(specFile: SpecFile): DraftDocument | string | undefined {
  const { file, kind, standing } = specFile;
  const content = textOf(specFile);
  if ('reason' in content) return content.reason;
  const document = readDrafts(file, content.text, standing === 'named');
  const drafts = trusted(document?.drafts ?? [], standing);
  if (!document || drafts.length === 0) return undefined;
  const tooLong = drafts.find(isTooLong);
  if (tooLong)
    return `the criterion at line ${tooLong.from} is longer than ${LIMITS.criterionCharacters} characters; split it`;
  return {
    ...document,
    drafts: kind ? drafts.map((draft) => ({ ...draft, scope: { ...draft.scope, kind } })) : drafts,
  };
}
