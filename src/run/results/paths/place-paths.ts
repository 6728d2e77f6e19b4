/**
 * A report's paths differ from the root's by one change of prefix, or a few: `/ci/app/` for nothing, or nothing for
 * `packages/api/`. Each path proposes the changes that would turn it into a real file, and those that explain the
 * most paths win. A path stays unplaced rather than be given to a file that only shares its name.
 */
import { posix } from '../../../base/paths.ts';
import type { ProjectFiles } from './project-files.ts';
import { endingsOf, isAbsolute, normalised } from './spelling.ts';

export interface Origin {
  /** Where the report lies or its tool ran, relative to the root. */
  folder: string;
  sourceFolders?: readonly string[];
}

interface Change {
  from: string;
  to: string;
  votes: number;
  nearness: number;
}

interface Proposal {
  path: string;
  /** The longest ending that it shares with any file. */
  ending: string;
  changes: Change[];
}

const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|dist-packages)\//;
const LONGEST_PATH = 4096;

/** Grows with the folders that the two share; one that holds the report beats one that lies beside it. */
function nearness(prefix: string, folder: string): number {
  const [ours, theirs] = [prefix.split('/').slice(0, -1), folder.split('/')];
  const parting = ours.findIndex((segment, at) => segment !== theirs[at]);
  return parting < 0 ? 2 * ours.length + 1 : 2 * parting;
}

function propose(paths: Iterable<string>, project: ProjectFiles, folder: string): Proposal[] {
  const known = new Map<string, Change>();
  return [...paths].flatMap((path) => {
    const ending = endingsOf(path).find((each) => project.endingWith(each).length > 0);
    if (!ending) return [];
    const from = path.slice(0, -ending.length);
    const changes = project.endingWith(ending).map((file) => {
      const to = file.slice(0, -ending.length);
      const change = known.get(`${from}\0${to}`) ?? { from, to, votes: 0, nearness: nearness(to, folder) };
      known.set(`${from}\0${to}`, change);
      change.votes++;
      return change;
    });
    return [{ path, ending, changes }];
  });
}

function byStrength(a: Change, b: Change): number {
  return b.votes - a.votes || b.nearness - a.nearness;
}

function winnerOf({ changes }: Proposal): Change | undefined {
  const [first, second] = changes.toSorted(byStrength);
  return first && second && byStrength(first, second) === 0 ? undefined : first;
}

function isCredible({ path, ending }: Proposal, change: Change, leader: Change): boolean {
  if (change.from.replaceAll('../', '') === '') return true;
  if (INSTALLED.test(change.from)) return ending.includes('/') && !change.from.includes('node_modules/');
  // It lies in the checkout that most paths come from, and this root has no such file: it is built or deleted.
  if (change !== leader && leader.from !== '' && path.startsWith(leader.from)) return false;
  return ending.includes('/') || (change === leader && (isAbsolute(path) || change.to === '' || change.votes > 1));
}

/** The file under the root for each path that can be placed. */
export function placePaths(written: Iterable<string>, project: ProjectFiles, origin: Origin): Map<string, string> {
  const exists = (file: string): boolean => project.endingWith(file).includes(file);
  const underRoot = (path: string): string | undefined => {
    const root = project.spellings.find((spelling) => path.startsWith(`${spelling}/`));
    return root === undefined ? undefined : path.slice(root.length + 1);
  };
  const sharedSegments = (path: string): number =>
    endingsOf(path).filter((ending) => project.endingWith(ending).length > 0).length;
  const completed = (path: string): string => {
    if (isAbsolute(path)) return path;
    const full = (origin.sourceFolders ?? []).map((folder) => posix.join(normalised(folder), path));
    return [path, ...full].reduce((best, each) => (sharedSegments(each) > sharedSegments(best) ? each : best));
  };

  const paths = new Map<string, string>();
  for (const path of new Set(written)) if (path.length < LONGEST_PATH) paths.set(path, completed(normalised(path)));
  const files = new Map<string, string>();
  const open = new Set<string>();
  for (const path of paths.values()) {
    const local = underRoot(path);
    if (local !== undefined && exists(local)) files.set(path, local);
    else if (local === undefined || INSTALLED.test(local)) open.add(path);
  }
  const proposals = propose(open, project, origin.folder);
  const winners = proposals.map(winnerOf);
  const [leader] = winners
    .filter((change) => !!change)
    .sort((a, b) => b.votes - a.votes || a.from.length - b.from.length);
  proposals.forEach((proposal, at) => {
    const change = winners[at];
    if (change && leader && isCredible(proposal, change, leader)) files.set(proposal.path, change.to + proposal.ending);
  });
  return new Map([...paths].flatMap(([path, full]) => (files.has(full) ? [[path, files.get(full) as string]] : [])));
}
