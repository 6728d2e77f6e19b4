import { attempt } from '../../base/errors.ts';
import { type LeaveOutRules, listFiles } from './list-files.ts';

const FEATURE_FILE = /[^/]\.feature(\.md)?$/;

export function isFeatureFile(file: string): boolean {
  return FEATURE_FILE.test(file);
}

/** Notices feature files during a walk that is made for other files, which spares a project without any a second one. */
export function watchingForFeatures(inner: LeaveOutRules): { rules: LeaveOutRules; sawFeatures(): boolean } {
  const unentered: string[] = [];
  let sawOne = false;
  const rules: LeaveOutRules = {
    folder(folder) {
      const reason = inner.folder(folder);
      if (reason === 'documents' || reason === 'tests') unentered.push(folder.location);
      return reason;
    },
    file(name, folder) {
      sawOne ||= isFeatureFile(name);
      return inner.file(name, folder);
    },
  };
  const holdsOne = (location: string): boolean => attempt(() => listFiles(location).files.some(isFeatureFile)) ?? false;
  return { rules, sawFeatures: () => sawOne || unentered.some(holdsOne) };
}
