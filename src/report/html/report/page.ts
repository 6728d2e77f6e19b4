/** A command's results as one page that needs no other file. */

import { readFileSync } from 'node:fs';
import { grouped } from '../../../base/text.ts';
import type { Results, Setting } from '../../results.ts';
import { LOGO, savedDocument } from '../document.ts';
import { type Content, type Html, html } from '../markup.ts';
import { changesSection } from './changes.ts';
import { conflictsSection } from './conflicts.ts';
import { contextOf } from './context.ts';
import { featuresSection } from './features.ts';
import { findingsSection } from './findings.ts';
import { headline, outcomeOf } from './headline.ts';
import { mappingSection } from './mapping.ts';
import { matrixSection } from './matrix.ts';
import { mutantsSection } from './mutants.ts';
import type { Section } from './parts.ts';
import { scopeSection } from './scope.ts';
import { scorecard } from './scorecard.ts';
import { HATCHING, STYLES } from './styles.ts';
import { testsSection } from './tests.ts';
import { keyFigures } from './tiles.ts';

const SECTIONS = [
  changesSection,
  findingsSection,
  conflictsSection,
  mutantsSection,
  matrixSection,
  mappingSection,
  testsSection,
  featuresSection,
  scopeSection,
];

/** A browser turns CRLF, which a checkout on Windows may have, into LF before it checks the script's hash. */
function script(): string {
  // The build copies it to the same place beside the bundle.
  return readFileSync(new URL('browser/lists.js', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
}

function titleOf({ title, count }: Section): Content {
  return [title, count !== undefined && html` <small>${grouped(count)}</small>`];
}

function sectionOf(section: Section): Html {
  const { id, body } = section;
  return html`<section id="${id}" class="stack" tabindex="-1" aria-labelledby="${id}-title"><h2 id="${id}-title">${titleOf(section)}</h2>\n${body}</section>\n`;
}

export function htmlReport(results: Results, setting: Setting): string {
  const context = contextOf(results, setting);
  const sections = SECTIONS.flatMap((section) => section(context) ?? []);
  const links = sections.map((section) => html`<a href="#${section.id}">${titleOf(section)}</a>`);
  const body = html`${HATCHING}<header class="top"><div class="row">
<a class="brand row" href="#summary">${LOGO}Specproof</a><nav aria-label="Sections">${links}</nav></div></header>
<main class="stack">
<section id="summary" class="stack" tabindex="-1" aria-label="Summary">${headline(context)}${keyFigures(context)}${scorecard(context)}</section>
${sections.map(sectionOf)}</main>
<footer>Made by <code>specproof ${setting.command}</code>, version ${setting.version}. Secrets that were recognised in the code are masked.</footer>\n`;
  const title = `${results.pr?.branch || setting.project}: ${outcomeOf(context).word}`;
  return savedDocument({ title, styles: STYLES, body }, script());
}
