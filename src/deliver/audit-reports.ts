/** The report folders of one audit: the one that it writes, and the one that it is compared with. */
import { existsSync, realpathSync } from 'node:fs';
import type { LoadedSettings } from '../base/config/load-settings.ts';
import { basename, join, relativeTo, resolve } from '../base/paths.ts';
import { DEFAULT_REPORT_FOLDER, REPORT_DATA_FILE } from '../base/report-folder.ts';
import { withCleanUp } from '../run/clean-up.ts';
import { type ComparedAudit, deltaOf } from '../workflows/audit/delta.ts';
import type { Gate } from '../workflows/audit/gate.ts';
import type { AuditResult } from '../workflows/audit/result.ts';
import { checkReportFolder, locateReportFolder, writeReportFolder } from './report-folder.ts';

export interface ReportPlaces {
  /** True if it is given without a folder. */
  out?: string | true | undefined;
  previous?: string | undefined;
}

export interface Reports {
  withDelta<Result extends AuditResult>(result: Result): Result;
  /** Gives the folder, if one was asked for. */
  write(result: AuditResult, gate: Gate): Promise<string | undefined>;
}

type Warn = (text: string) => void;

/** A folder that specproof.yaml names has no reports yet before the first audit, or in a new clone. */
async function earlierAuditFor(
  places: ReportPlaces,
  { previous }: LoadedSettings,
  warn: Warn,
): Promise<ComparedAudit | undefined> {
  const path = places.previous ?? previous;
  if (path === undefined) return undefined;
  const place = locateReportFolder(path);
  if (places.previous || existsSync(place.endsWith('.json') ? place : join(place, REPORT_DATA_FILE)))
    return (await import('./read-earlier-audit.ts')).readEarlierAudit(path);
  warn(`${relativeTo('.', path)} holds no earlier audit, so there is no delta.`);
  return undefined;
}

/** Those that bear on a verdict or a score, with no path of this machine. */
function shownSettings(settings: LoadedSettings): Record<string, unknown> {
  const { exclude, include, synonyms, defer, platform, failUnder, failOn } = settings;
  return { exclude, include, synonyms, defer, platform, failUnder, failOn };
}

/** Call it before the audit: a mistake then costs no time, and the earlier reports may be the ones that are replaced. */
export async function openReports(
  root: string,
  places: ReportPlaces,
  settings: LoadedSettings,
  warn: Warn,
): Promise<Reports> {
  const usual = settings.reportFolder ?? join(root, DEFAULT_REPORT_FOLDER);
  const folder = places.out === true ? relativeTo('.', usual) || '.' : places.out;
  if (folder !== undefined) checkReportFolder(folder);
  const earlier = await earlierAuditFor(places, settings, warn);
  return {
    withDelta: (result) => (earlier ? { ...result, delta: deltaOf(earlier, result) } : result),
    async write(result, gate) {
      if (folder === undefined) return undefined;
      const { complianceReports } = await import('../report/compliance/reports.ts');
      const texts = complianceReports(result, gate, {
        project: basename(resolve(root)),
        rootFromReports: relativeTo(locateReportFolder(folder), realpathSync(root)),
        createdAt: new Date().toISOString(),
        settings: shownSettings(settings),
      });
      // Ctrl-C then waits until the folder is whole.
      await withCleanUp(
        () => {},
        async () => writeReportFolder(folder, texts),
      );
      return folder;
    },
  };
}
