/** Where a verification report goes. */
import { REPORT_NAME } from '../../spec/kairos/earlier-reports.ts';
import type { Feature } from '../../spec/kairos/feature.ts';
import { readBytes } from '../../spec/kairos/page.ts';
import type { Files } from '../write-files.ts';

export function reportFile({ folder }: Feature, isRecheck: boolean): string {
  return `${folder}/${REPORT_NAME}${isRecheck ? '-recheck' : ''}.md`;
}

function iterationFile(file: string, iteration: number): string {
  return file.replace(/\.md$/, `-iter${iteration}.md`);
}

/** The earlier recheck is kept under the next number, unless the orchestrator has already copied it. */
function archivedRecheck(root: string, { reports }: Feature, file: string, report: Buffer): Files {
  const earlier = readBytes(root, file);
  const last = Math.max(0, ...reports.map((name) => Number(/-recheck-iter(\d{1,6})\.md$/.exec(name)?.[1] ?? 0)));
  if (!earlier || earlier.equals(report) || readBytes(root, iterationFile(file, last))?.equals(earlier))
    return new Map();
  return new Map([[iterationFile(file, last + 1), earlier]]);
}

/** In a loop the base file stays current, and each iteration leaves a copy. A recheck leaves the base file alone. */
export function reportFiles(root: string, feature: Feature, text: string, isRecheck: boolean): Files {
  const [file, report] = [reportFile(feature, isRecheck), Buffer.from(text)];
  if (isRecheck) return archivedRecheck(root, feature, file, report).set(file, report);
  const copies = feature.iteration === undefined ? [] : [iterationFile(file, feature.iteration)];
  return new Map([...copies, file].map((path) => [path, report]));
}
