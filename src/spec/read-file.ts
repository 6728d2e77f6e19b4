import { LIMITS } from '../base/limits.ts';
import { isOwnResult } from '../base/own-result.ts';
import type { SpecFile } from './find/find-specs.ts';
import { formatOf } from './formats/index.ts';
import { Unreadable } from './formats/transcript.ts';
import type { Draft } from './gather/scope.ts';
import { locateDrafts, whereIs } from './locate-drafts.ts';
import { withoutQuotations } from './outline/inline.ts';
import { type DraftDocument, readDrafts } from './read-drafts.ts';
import { readText } from './read-text.ts';
import { isRequirementId } from './wording/ids.ts';
import { roleOfTitle } from './wording/sections.ts';
import { isFormal, isObligation } from './wording/statements.ts';

const NAMES_REQUIREMENTS = /functional|acceptance|user stor|business rules/i;
const TO_THE_READER = /\byour?\b/i;
const FEWEST_IN_UNLIKELY_FILE = 2;

export const NO_CRITERIA = 'no criteria';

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
function trusted(drafts: Draft[], { file, standing }: SpecFile): Draft[] {
  if (standing === 'spec' && formatOf(file)?.isGrid) {
    const isDemand = (draft: Draft): boolean =>
      isPlainlyRequired(draft) ||
      draft.scope.kind === 'test-case' ||
      isObligation(draft.text) ||
      /requirement/.test(draft.header ?? '');
    return drafts.filter(isDemand).length * 4 >= drafts.length ? drafts : [];
  }
  if (standing === 'readme') {
    const isListed = ({ scope }: Draft): boolean =>
      scope.headings.some((title) => roleOfTitle(title) === 'criteria' && !/^(system )?requirements$/i.test(title));
    return drafts.filter((draft) => isPlainlyRequired(draft) || draft.scope.isPlanned || isListed(draft));
  }
  if (standing !== 'other') return drafts;
  const plain = drafts.filter(isPlainlyRequired);
  return plain.length >= FEWEST_IN_UNLIKELY_FILE && plain.length * 2 >= drafts.length ? drafts : [];
}

/** Most of it explains, or tells its reader what to do, and asks nothing of the product. */
function readsAsManual(drafts: readonly Draft[]): boolean {
  const isListed = ({ scope }: Draft): boolean =>
    scope.headings.slice(1).some((title) => roleOfTitle(title) === 'criteria');
  const isDemand = (draft: Draft): boolean =>
    !TO_THE_READER.test(withoutQuotations(draft.text)) &&
    (isPlainlyRequired(draft) || isObligation(draft.text) || isListed(draft));
  return drafts.filter(isDemand).length * 2 < drafts.length;
}

/** Its parent and headings are copied wherever it goes, so they count too. */
function isTooLong({ text, scope: { entry, headings } }: Draft): boolean {
  return [text, entry?.parent.title, entry?.parent.text, ...headings].some(
    (one = '') => one.length > LIMITS.criterionCharacters,
  );
}

async function readDocument(specFile: SpecFile): Promise<DraftDocument | undefined> {
  const { path, file, kind, standing } = specFile;
  if (kind === 'supporting') return (await import('./supporting/read-supporting.ts')).readSupporting(specFile);
  if (/\.(json|ya?ml|sql|prisma)$/i.test(path))
    throw new Unreadable('it is no spec; give an OpenAPI document or a database schema with --doc');
  // A repository may hold many brochures and papers, which are slow to open.
  if (standing === 'other' && formatOf(path)) return undefined;
  const content = await readText(path, specFile);
  if (isOwnResult(content.text)) return undefined;
  const { notes = [], advice } = content;
  const document = readDrafts(file, content.text, standing === 'named');
  const drafts = locateDrafts(trusted(document?.drafts ?? [], specFile), content);
  if (specFile.isInManual && readsAsManual(drafts))
    throw new Unreadable('it reads as a page of a manual; if it is a spec, name it with --spec');
  if (document && drafts.length > 0) return { ...document, drafts, notes };
  const causes = [...(advice ? [advice] : []), ...notes];
  if (causes.length > 0) throw new Unreadable(causes.join('. '));
  return undefined;
}

/** A file's criteria, the reason why it cannot be read, or undefined if it holds none. */
export async function readSpecFile(specFile: SpecFile): Promise<DraftDocument | string | undefined> {
  const { kind } = specFile;
  const document = await readDocument(specFile).catch((error: unknown) => {
    if (error instanceof Unreadable) return error.message;
    throw error;
  });
  if (typeof document !== 'object') return document;
  const { drafts } = document;
  const tooLong = drafts.find(isTooLong);
  if (tooLong)
    return `the criterion at ${whereIs(tooLong)} is longer than ${LIMITS.criterionCharacters} characters; split it`;
  return {
    ...document,
    drafts: kind ? drafts.map((draft) => ({ ...draft, scope: { ...draft.scope, kind } })) : drafts,
  };
}
