/** A step definition's pattern, once its constants are resolved, in its framework's own syntax. */

export type RegexDialect = 'javascript' | 'python' | 'java' | 'dotnet' | 'go' | 'ruby' | 'pcre';

export interface Regex {
  source: string;
  /** As the dialect spells them on a literal. */
  flags: string;
  dialect: RegexDialect;
}

/** `regexes` is absent where they could not be resolved. */
export interface ParameterType {
  name: string;
  regexes?: Regex[];
}

export type StepPattern =
  | { syntax: 'literal'; text: string; ignoresCase?: boolean }
  /** `anchor` is where the framework ties the match: to neither end, to the start, or to both. */
  | ({ syntax: 'regex'; anchor: 'none' | 'start' | 'both' } & Regex)
  /**
   * `dialect` picks the built-in parameter types, which differ between ports. `isLegacy` is for Cucumber-JVM before
   * release 7, which read what stands between parentheses as a regex, with `a/b` in it.
   */
  | { syntax: 'expression'; text: string; types: readonly ParameterType[]; dialect: RegexDialect; isLegacy?: boolean }
  /** Python's `parse`, and `cfparse` with its cardinalities. The library ignores case unless it is told otherwise. */
  | { syntax: 'parse' | 'cfparse'; text: string; types: readonly ParameterType[]; matchesCase?: boolean }
  /** Behat's `:name`, `(optional)` and `a/b`. */
  | { syntax: 'turnip'; text: string };

/**
 * A regex that is not `isExact` matches all that the pattern does, and maybe more: what it matches is unknown, and what
 * it rejects is certainly rejected. `reason` says what was lost.
 */
export type CompiledPattern = {
  readonly regex: RegExp;
  /** Gives the same answers on ASCII text, where `regex` has Unicode classes, which Node is slow to compile. */
  ascii?: RegExp;
} & ({ isExact: true } | { isExact: false; reason: string });
