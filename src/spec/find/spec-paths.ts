/** What a document's path says about it. Nothing here touches the disk. */
import { posix } from '../../base/paths.ts';
import { FORMATS, formatOf } from '../formats/index.ts';
import { anyOf, normalName, oneOf } from '../wording/phrases.ts';

/** A `spec` says so by its name or place. The others are tried in this order, each only if those before it gave nothing. */
export const STANDINGS = ['spec', 'other', 'readme'] as const;
export type Standing = (typeof STANDINGS)[number];

const DOCUMENT = /\.(md|markdown|mdx|txt|text|rst|adoc|feature)$/i;
/** Specs are written in these too. They are found so that the user can be told why they were not read. */
const UNREAD_DOCUMENT = /\.(doc|od[ts]|rtf|xls)$/i;
/** Office keeps one beside each open file. */
const LOCK_FILE = /^(~\$|\.~lock\.|\._)/;
const EXPORT_NAME = anyOf('jira, test ?rail, xray, zephyr, backlog, test (scenarios|scripts|suites?)');
const DESIGN_NAME = anyOf('(open)?api, swagger, endpoints?, screens?, ui, ux, schemas?, database, db, architecture');
const TOOL_FOLDER =
  /^\.(?!kiro$|specs?$|spec-workflow$|taskmaster$|agent-os$)|^(_?bmad|bmad-(core|agent)|web-bundles)$/;
const OTHER_FOLDER =
  oneOf(`archived?, archives, old, legacy, deprecated, obsolete, backups?, templates?, checklists?, plans?, research
    reviews?, qa gates, adrs?, decisions, steering, prompts, examples?, samples?, fixtures, testdata, vendor
    third party, dist, build, target, coverage, reports?, skills`);
const OTHER_NAME =
  anyOf(`templates?, tasks?(?= ?\\d*$), (?<!test )plans?$, research, (code|spec|qa|design|prd) review, review notes
    review$, retro(spective)?, change ?log, licen[cs]e, contributing, code of conduct, quick ?start, data model
    architecture, traceability, (quality|validation|review) (checklist|report), report$, guide, guidelines, strategy
    constitution, ^agents$, ^claude$, ^gemini$, ^security$, ^design$, design spec(ification)?, ^notes$, ^todo$, old$
    backup$, summary$, (test )?results$, cmakelists, robots`);
const SPEC_NAME =
  anyOf(`srs, brd, prd, frd, frs, requirements?, specs?, specifications?, (user ?)?stories, story, epics?
    test ?cases?, use ?cases?, acceptance( criteria| tests)?, business rules, requisitos, requerimientos, historias
    exigences, anforderungen, требования, 需求, 要件`);
const SPEC_FOLDER = oneOf(
  `(\\d+ )?(\\w+ )?(specs?|specifications?|requirements|stories|epics|test cases|use cases|acceptance criteria|srs|brd)`,
);
/** Beside the one file that a toolkit writes its requirements in, it keeps plans and notes. */
const TOOLKIT_SPEC = /^(spec|requirements|bugfix)\.md$/i;

export function wordsOf(name: string): string {
  return normalName(name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[()[\]]/g, ' '));
}

export function isSpecFolder(name: string): boolean {
  return SPEC_FOLDER.test(wordsOf(name));
}

export function isDocument(file: string): boolean {
  return DOCUMENT.test(file);
}

export function isReadable(file: string): boolean {
  return isDocument(file) || formatOf(file) !== undefined;
}

export function mayBeSpec(file: string): boolean {
  return (
    isDocument(file) || ((isReadable(file) || UNREAD_DOCUMENT.test(file)) && !LOCK_FILE.test(posix.basename(file)))
  );
}

/** `SRS.md` is, and `screen-specs.md` is not: that one describes a part of the design. */
export function isNamedForRequirements(file: string): boolean {
  const words = wordsOf(posix.parse(file).name);
  return SPEC_NAME.test(words) && !DESIGN_NAME.test(words);
}

/** Of files that differ only in their extension, the lowest is the original. */
function rankOf(file: string): number {
  const format = formatOf(file);
  return isDocument(file) ? -1 : format ? FORMATS.indexOf(format) : FORMATS.length;
}

function stemOf(file: string): string {
  return file.slice(0, file.lastIndexOf('.'));
}

/** Whether a folder holds only what is no live spec. `above` is the name of the folder that it stands in. */
export function isOtherFolder(name: string, above: string): boolean {
  if (above === 'openspec') return name !== 'specs';
  // Under `specs`, a folder is a feature, which may well be called `reviews` or `plans`.
  if (above === 'specs') return /^[._]?(archived?|archives|_?templates?(?<=^_.*)|old|legacy|deprecated)$/i.test(name);
  return TOOL_FOLDER.test(name) || OTHER_FOLDER.test(wordsOf(name));
}

function standingOf(file: string, toolkitFolders: Set<string>, pipFolders: Set<string>): Standing | undefined {
  const { dir, name, base, ext } = posix.parse(file);
  const [folders, words] = [dir.split('/'), wordsOf(name)];
  const isInFeature = folders.some((_, at) => toolkitFolders.has(folders.slice(0, at + 1).join('/')));
  if (isInFeature) return TOOLKIT_SPEC.test(base) && toolkitFolders.has(dir) ? 'spec' : undefined;
  if (folders.at(-1) === 'openspec') return undefined;
  if (/^\d+[.-]\d/.test(name) && /^(stories|implementation-artifacts|sprint-artifacts)$/.test(folders.at(-1) ?? ''))
    return 'spec';
  if (OTHER_NAME.test(words)) return undefined;
  if (ext === '.feature') return 'other';
  if (ext === '.txt' && /requirements|constraints/i.test(file) && !/(^|\/)(docs?|specs?)\//i.test(file))
    return undefined;
  // It explains the pip files beside it.
  if (words === 'readme' && pipFolders.has(dir)) return undefined;
  if (formatOf(file)?.isGrid && EXPORT_NAME.test(words)) return 'spec';
  // Most CSV files are data, also in the `spec` folder of a test framework.
  if (/^\.[ct]sv$/i.test(ext) && !SPEC_NAME.test(words))
    return folders.slice(-1).some((folder) => folder !== 'spec' && isSpecFolder(folder)) ? 'spec' : undefined;
  if (SPEC_NAME.test(words) || folders.slice(-2).some(isSpecFolder)) return 'spec';
  if (words === 'readme') return dir === '' ? 'readme' : undefined;
  return 'other';
}

/** The standing of each file that may be a spec, among the documents of a tree. */
export function standingsOf(files: readonly string[]): Map<string, Standing> {
  const documents = files.filter(isDocument);
  const toolkitFolders = new Set(
    documents
      .filter((file) => /(^|\/)specs\/.+\//.test(file) && TOOLKIT_SPEC.test(posix.basename(file)))
      .map(posix.dirname),
  );
  const pipFolders = new Set(
    documents.filter((file) => /(^|\/)requirements\/[^/]+\.txt$/.test(file)).map(posix.dirname),
  );
  const standings = new Map<string, Standing>();
  const originals = new Map<string, number>();
  for (const file of files.filter(mayBeSpec))
    originals.set(stemOf(file), Math.min(rankOf(file), originals.get(stemOf(file)) ?? FORMATS.length));
  // A PDF beside a document of its name is that one's export.
  for (const file of files.filter((one) => mayBeSpec(one) && rankOf(one) === originals.get(stemOf(one)))) {
    const standing = standingOf(file, toolkitFolders, pipFolders);
    if (standing) standings.set(file, standing);
  }
  return standings;
}
