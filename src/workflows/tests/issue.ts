export const CATEGORIES = [
  'comprehensiveness',
  'coverage',
  'assertion_strength',
  'determinism',
  'hygiene',
  'mocking',
  'tdd_reality',
] as const;
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;

export type Category = (typeof CATEGORIES)[number];
export type Severity = (typeof SEVERITIES)[number];

export interface Issue {
  rule: string;
  severity: Severity;
  category: Category;
  file: string;
  line: number;
  /** One sentence that names the test or the code. */
  description: string;
  /** What to write or change, concretely. */
  fix: string;
}
