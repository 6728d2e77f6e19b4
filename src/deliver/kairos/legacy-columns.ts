/** What an old row gets in a column that its table is given. */

/** `VERIFICATION` is left out: it excuses a criterion from tests, which only a person may do. */
const CATEGORY_WORDS: Record<string, RegExp> = {
  PRIVACY: /\b(?:privacy|PII|GDPR|CCPA|personal data|anonymi[sz]\w+)\b/i,
  COMPLIANCE: /\b(?:compliance|PCI|HIPAA|SOC ?2|SOX|ISO ?27001|regulat(?:ory|ions?))\b/i,
  ACCESSIBILITY: /\b(?:accessibility|a11y|WCAG|screen readers?|ARIA)\b/i,
  SECURITY: /\b(?:security|encrypt\w*|TLS|OWASP|authenticat\w+|authori[sz]\w+|secrets?|CSRF|XSS)\b/i,
  I18N: /\b(?:i18n|l10n|locali[sz]\w+|locales?|translat\w+)\b/i,
  COMPATIBILITY: /\b(?:compatib\w+|breaking changes?|backwards?)\b/i,
  PERFORMANCE: /\b(?:performance|latency|response time|p9[059]|\d+ ?ms)\b/i,
  SCALE: /\b(?:scale|scalab\w+|throughput|concurrent users|(?:requests|req) ?(?:per |\/)s(?:ec(?:ond)?)?)\b/i,
  TIMELINE: /\b(?:timeline|deadline|due (?:by|date)|ship(?:s|ped)? (?:by|before))\b/i,
  TEAM: /\b(?:team|staffing)\b/i,
};

function categoryOf(constraint: string): string {
  const categories = Object.keys(CATEGORY_WORDS);
  const stated = categories.find((category) => constraint.toUpperCase().startsWith(`${category}:`));
  return stated ?? categories.find((category) => CATEGORY_WORDS[category]?.test(constraint)) ?? 'OTHER';
}

export function legacyCell(column: string, rowText: string): string {
  return column === 'Category' ? categoryOf(rowText) : '';
}
