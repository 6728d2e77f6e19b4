import type { FileCoverage, Tally, TestResult } from '../test-run.ts';
import type { Source } from './input/source.ts';
import type { ProjectFiles } from './paths/project-files.ts';
import type { OutsideFailure } from './readers/outside-failure.ts';

/** What one file says. Paths are as the file spells them. */
export interface Contents {
  tests?: TestResult[];
  failures?: OutsideFailure[];
  coverage?: FileCoverage[];
  /** The total that the file states, where it may leave some branches unlisted. */
  branches?: Tally;
  /** Folders that the file says its relative paths start from. */
  sourceFolders?: string[];
}

/** One format of test results or coverage. */
export interface ResultReader {
  id: string;
  title: string;
  gives: 'tests' | 'coverage';
  /** A way in which a run can fail with no trace in this format. */
  blindSpot?: string;
  /** Given the start of the file. No two readers may accept the same text. */
  recognises(head: string): boolean;
  /** Throws a `SpecproofError`, worded to follow the file's name, if the file is damaged. */
  read(source: Source, project: ProjectFiles): Promise<Contents>;
}
