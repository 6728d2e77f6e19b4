const HEADINGS: [RegExp, string][] = [
  [/^Feature:/, '#'],
  [/^Rule:/, '##'],
  [/^Background:/, '### Background:'],
  [/^Example:/, '### Scenario:'],
  [/^Scenario(?: Outline| Template)?:/, '### Scenario:'],
];

/** A Gherkin feature file as Markdown, line for line. */
export function featureAsMarkdown(text: string): string {
  let isInDocString = false;
  const lines = text.split('\n').map((written) => {
    const line = written.trim();
    const isDelimiter = /^(?:"""|```)/.test(line);
    if (isDelimiter) isInDocString = !isInDocString;
    if (isDelimiter || isInDocString || /^[#@]/.test(line)) return '';
    const [keyword, marks] = HEADINGS.find(([pattern]) => pattern.test(line)) ?? [];
    return keyword && marks ? line.replace(keyword, marks) : line.replace(/^\* /, 'And ');
  });
  return lines.join('\n');
}
