import { addTo } from '../../base/collections.ts';
import { DIMENSIONS } from '../../base/config/presets.ts';
import { type Remedy, remediesFor } from '../../workflows/audit/remedies.ts';
import type { AuditedCriterion } from '../../workflows/audit/result.ts';
import { countInScope } from '../../workflows/audit/scores/assess.ts';
import { platformsText } from '../inventory.ts';
import { abridged, counted, percentages, VERDICTS } from '../words.ts';
import { type Context, references, reportLink } from './context.ts';
import { DIMENSION_TITLES, REPORTS, type ReportName, STATUSES, TRACEABILITY_CSV } from './names.ts';
import { type Block, heading, joined, link, list, orElse, paragraph, strong, table } from './page.ts';

const MOST_BLOCKERS = 15;
const MOST_REASON_CHARACTERS = 220;

function whatWasRead({ result: { inventory, criteria }, createdAt }: Context): Block {
  const files = Object.values(inventory.languages).reduce((sum, count) => sum + count, 0);
  const platforms = platformsText(inventory);
  const skipped =
    inventory.skipped.length > 0 ? counted(inventory.skipped.length, 'file was', 'files were') : 'Nothing was';
  return paragraph(
    `On ${createdAt.slice(0, 10)}, ${counted(criteria.length, 'criterion', 'criteria')} from `,
    `${counted(inventory.specs.length, 'document')} against ${counted(files, 'source file')}${platforms && ` (${platforms})`}. `,
    `${skipped} skipped; see the `,
    reportLink('evidence'),
    '.',
  );
}

function verdictBlocks({ result: { score, counts, conflicts, preset } }: Context): Block[] {
  if (!score)
    return [paragraph(`Score, risk and readiness are N/A: nothing in scope has a weight in the ${preset} preset.`)];
  const [open, notYet] = [counts.undetermined, 'Not decided yet'];
  const isSettled = score.readiness && score.risk && score.grade;
  return [
    table(
      ['Overall compliance', 'Grade', 'Risk', 'Readiness'],
      [[percentages(score), score.grade ?? notYet, score.risk ?? notYet, score.readiness ?? notYet].map(strong)],
    ),
    paragraph(
      score.low < score.high
        ? `${open} of ${countInScope(counts)} criteria ${open === 1 ? 'is' : 'are'} NOT_VERIFIED. The low end counts what is not verified as unmet, the high end as met. `
        : '',
      isSettled
        ? ''
        : 'A grade, risk or readiness is given when both ends agree on it. Run `specproof review` to settle the rest. ',
      conflicts.length > 0 ? 'Readiness cannot be READY while a conflict is open.' : '',
    ),
  ];
}

/** Criteria that fail for one reason are one blocker, as severe as the worst of them. */
function remediesByCause(criteria: readonly AuditedCriterion[]): Map<string, Remedy[]> {
  const causes = new Map<string, Remedy[]>();
  for (const remedy of remediesFor(criteria)) {
    const { verdict, reason } = remedy.criterion;
    const isFailing = verdict === 'met' || verdict === 'undetermined';
    addTo(causes, isFailing ? remedy.action : `${STATUSES[verdict]}. ${reason}`, remedy);
  }
  return causes;
}

function blockers(context: Context): Block {
  const { conflicts, criteria, inventory } = context.result;
  const causes = [...remediesByCause(criteria)];
  const more = causes.slice(MOST_BLOCKERS).flatMap(([, remedies]) => remedies).length;
  return list([
    ...conflicts.map(({ id, keys, reason }) => [strong(id), ' (', references(keys, context), `): ${reason}`]),
    ...causes.slice(0, MOST_BLOCKERS).map(([cause, remedies]) => {
      const keys = remedies.map(({ criterion }) => criterion.key);
      return [
        strong(remedies[0]?.severity),
        ' ',
        references(keys, context),
        `: ${abridged(cause, MOST_REASON_CHARACTERS)}`,
      ];
    }),
    more > 0 ? [`${more} more in the `, reportLink('remediation'), '.'] : undefined,
    inventory.isFullyRead ? undefined : 'Some source could not be read, so nothing is called MISSING.',
  ]);
}

export function summaryReport(context: Context): Block[] {
  const { dimensions, counts } = context.result;
  const others = (Object.keys(REPORTS) as ReportName[]).filter((name) => name !== 'summary');
  const present = VERDICTS.filter((verdict) => counts[verdict] > 0);
  return [
    whatWasRead(context),
    ...verdictBlocks(context),
    paragraph(`Criteria: ${present.map((verdict) => `${counts[verdict]} ${STATUSES[verdict]}`).join(', ')}.`),
    heading(2, 'Risks and Blockers'),
    orElse(
      blockers(context),
      `No conflict or gap was found${counts.undetermined > 0 ? ' among the criteria that are decided' : ''}.`,
    ),
    heading(2, 'Dimensions'),
    table(
      ['Dimension', 'Score', 'Grade', 'Met', 'Not verified', 'Total'],
      DIMENSIONS.map((name) => {
        const one = dimensions[name];
        const title = link(DIMENSION_TITLES[name], REPORTS[name].file);
        if (!one) return [title, 'N/A', '', '', '', ''];
        return [title, percentages(one), one.grade ?? '', ...[one.count, one.open, one.total].map(String)];
      }),
    ),
    heading(2, 'Reports'),
    list(
      others.map((name) => joined([reportLink(name), name === 'traceability' ? link('as CSV', TRACEABILITY_CSV) : ''])),
    ),
  ];
}
