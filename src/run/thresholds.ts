import type { Threshold } from '../base/threshold.ts';

/** A threshold from what a file says at an offset, or none if that is no percentage above zero. */
export function thresholdAt(
  metric: Threshold['metric'],
  percent: number,
  { file, text, offset }: { file: string; text: string; offset: number },
): Threshold[] {
  if (!(percent > 0 && percent <= 100)) return [];
  return [{ metric, percent, isExclusive: false, file, line: text.slice(0, offset).split('\n').length }];
}
