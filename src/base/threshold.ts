/** A least coverage that a project or its documents declare. */
export interface Threshold {
  metric: 'line' | 'branch' | 'function';
  percent: number;
  /** "More than", and not "at least". */
  isExclusive: boolean;
  file: string;
  line: number;
}
