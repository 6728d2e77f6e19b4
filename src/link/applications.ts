/** Tells apart the applications of a repository that holds several, and which of them a document is about. */
import { memoized, unique } from '../base/collections.ts';
import { isWithin, posix } from '../base/paths.ts';
import { splitWords } from '../base/words.ts';
import type { IndexedFile } from '../code/code-index.ts';

/** The folder of the other application that a file is in. Undefined for the document's own files, and for shared ones. */
export type Elsewhere = (path: string) => string | undefined;

/** A folder that starts or ends with such a word is a part of the application above it. */
const NAMES_A_PART = new Set(
  `admin android api app application apps backend bff cli client clients cmd common core dashboard data database db desktop
  doc docs domain e2e end extension frontend functions gateway infra infrastructure ios lambda lambdas lib libs microservices mobile modules
  package packages portal server service services shared site source src svc test tests ui web webapp website worker workers`.split(
    /\s+/,
  ),
);
const HTTP_CLIENT = /ktor\.client|retrofit|okhttp|^axios$|^package:(?:dio|http)\/|^Alamofire$|^(?:requests|httpx)$/;
/** Words say which application a document is about only if it has several criteria, and most lead to one. */
const FEWEST_CRITERIA = 4;
const LEAST_OWN_SHARE = 0.6;
const MOST_FOREIGN_SHARE = 0.15;

function namesAPart(folder: string): boolean {
  const words = splitWords(folder);
  // `phase2-web` is one of a series of applications.
  if (/^(?:phase|part|step|lab|week|day|chapter)[-_ ]?\d/i.test(folder)) return false;
  return [words[0], words.at(-1)].some((word) => NAMES_A_PART.has(word ?? ''));
}

function applicationFolderOf(manifest: string): string {
  const folders = posix.dirname(manifest).split('/');
  const firstPart = folders.findIndex((name) => name === '.' || namesAPart(name));
  return folders.slice(0, firstPart < 0 ? undefined : firstPart).join('/');
}

/** A package inside another's folder is part of that one. */
function applicationsAmong(manifests: readonly string[]): string[] {
  const folders = unique(manifests.map(applicationFolderOf)).filter(Boolean);
  return folders.filter((folder) => !folders.some((other) => other !== folder && isWithin(folder, other)));
}

export interface DocumentLeads {
  file: string;
  criteria: number;
  /** How strongly its criteria, taken together, lead to each file. */
  scores(): ReadonlyMap<string, number>;
}

export interface Applications {
  /** The folder of the application that a file is in, if the repository has such folders. */
  applicationOf(path: string): string | undefined;
  elsewhereFor(document: DocumentLeads): Elsewhere;
}

export function createApplications(manifests: readonly string[], files: readonly IndexedFile[]): Applications {
  const applications = applicationsAmong(manifests);
  const applicationOf = memoized((path: string) => applications.find((folder) => isWithin(path, folder)));

  const sideOf = memoized((folder: string): 'server' | 'client' | undefined => {
    const outlines = files.filter(({ path }) => isWithin(path, folder)).map(({ outline }) => outline);
    const serves = outlines.some(({ routes }) => routes.length > 0);
    const calls = outlines.some(
      ({ requests = [], screens, imports }) =>
        requests.length + screens.length > 0 || imports.some(({ module }) => HTTP_CLIENT.test(module)),
    );
    return serves ? 'server' : calls ? 'client' : undefined;
  });

  /** A client with no server of its own may be the front end of any server. */
  function apartFrom(home: string, others: string[]): string[] {
    return others.filter((other) => other !== home && [sideOf(home), sideOf(other)].sort().join() !== 'client,server');
  }

  function foreignTo({ file, criteria, scores }: DocumentLeads): string[] {
    if (applications.length < 2) return [];
    const all = [...scores()];
    const sumOf = (some: typeof all): number => some.reduce((sum, [, score]) => sum + score, 0);
    const shareOf = (folder: string): number =>
      sumOf(all.filter(([path]) => applicationOf(path) === folder)) / sumOf(all);
    // A folder of documents may be a package too, so the one around the document must also hold some of its code.
    const around = applicationOf(file);
    if (around && shareOf(around) >= MOST_FOREIGN_SHARE) return apartFrom(around, applications);
    const home = criteria >= FEWEST_CRITERIA && applications.find((folder) => shareOf(folder) >= LEAST_OWN_SHARE);
    return home
      ? apartFrom(
          home,
          applications.filter((folder) => shareOf(folder) < MOST_FOREIGN_SHARE),
        )
      : [];
  }

  function elsewhereFor(document: DocumentLeads): Elsewhere {
    const foreign = foreignTo(document);
    return (path) => (foreign.length > 0 ? foreign.find((folder) => folder === applicationOf(path)) : undefined);
  }

  return { applicationOf, elsewhereFor };
}
