import { grouped } from '../../base/text.ts';
import type { AskedQuestion, ModelRun } from '../../workflows/review/model/result.ts';
import { hanging, indented, type Line, section, spaced, toned, wrapped } from '../lines.ts';
import { counted } from '../words.ts';
import { headline, labelled, withProblems } from './parts.ts';

const MOST_NAMED = 20;

export function estimateLine(model: string, url: string, questions: number, estimate: number, max?: number): string {
  const cap = max === undefined ? '' : `; the cap is ${grouped(max)}`;
  return `Asking ${model} at ${url} ${counted(questions, 'question')}: about ${grouped(estimate)} tokens, and more with look-ups${cap}.`;
}

function those({ questions }: ModelRun, outcome: AskedQuestion['outcome']): AskedQuestion[] {
  return questions.filter((question) => question.outcome === outcome);
}

function outcomes(run: ModelRun): string {
  const counts = (['stored', 'rejected', 'failed', 'left'] as const)
    .map((outcome) => ({ outcome, count: those(run, outcome).length }))
    .filter(({ count }) => count > 0)
    .map(({ outcome, count }) => `${count} ${outcome}`);
  return counts.length > 0 ? `${run.questions.length}: ${counts.join(', ')}` : 'none to ask';
}

function tokensUsed({ tokens }: ModelRun): string {
  const { input, output, requests, isEstimated } = tokens;
  const total = `${isEstimated ? 'about ' : ''}${grouped(input + output)}`;
  return `${total} (${grouped(input)} in, ${grouped(output)} out) in ${counted(requests, 'request')}`;
}

function notes(run: ModelRun): string[] {
  const { skipped, stopped, tokens } = run;
  const left = those(run, 'left').map(({ id }) => id);
  const more = left.length > MOST_NAMED ? ` and ${left.length - MOST_NAMED} more` : '';
  const rest = left.length > 0 ? ` Left: ${left.slice(0, MOST_NAMED).join(', ')}${more}. Run it again to go on.` : '';
  return [
    ...(stopped ? [`Stopped by --max-tokens ${tokens.max}. ${stopped.message}${rest}`] : []),
    ...(skipped > 0
      ? [
          `${counted(skipped, 'question was', 'questions were')} answered with undetermined before; --ask-again repeats that.`,
        ]
      : []),
  ];
}

/** For standard error, before another command's report. */
export function modelRunLines(run: ModelRun): string[] {
  const unanswered = [...those(run, 'rejected'), ...those(run, 'failed')];
  return [
    ...unanswered.map(({ id, outcome, problems }) => `${id} ${outcome}: ${problems.join(' ')}`),
    ...notes(run),
    ...(run.questions.length > 0 ? [`Questions: ${outcomes(run)}. Tokens: ${tokensUsed(run)}.`] : []),
  ];
}

function answered({ id, verdict = 'undetermined', reason = '', hint }: AskedQuestion, width: number): Line[] {
  const fix = hint ? hanging(toned('dim', 'hint  '), wrapped(hint, width - 8)) : [];
  return [headline(verdict, id), ...indented(2, [...wrapped(reason, width - 2), ...fix])];
}

export function modelRunReport(run: ModelRun, columns: number, commandFor: (words: string) => string): Line[] {
  const width = columns - 2;
  const list = (title: string, questions: AskedQuestion[], draw: (question: AskedQuestion) => Line[]): Line[] =>
    section(`${title} (${questions.length})`, questions.flatMap(draw));
  const refused = ({ id, problems }: AskedQuestion): Line[] => withProblems(id, problems, width);
  const stored = those(run, 'stored');
  const result = labelled([
    ['model', [[run.model]]],
    ['questions', [[outcomes(run)]]],
    ['tokens', run.tokens.requests > 0 ? [[tokensUsed(run)]] : []],
    ['note', notes(run).flatMap((note) => wrapped(note, width - 11))],
    ['next', stored.length > 0 ? [['Commit .specproof/. To see the result:'], [commandFor('audit')]] : []],
  ]);
  return spaced([
    list('Stored', stored, (question) => answered(question, width)),
    list('Rejected, so still open', those(run, 'rejected'), refused),
    list('Failed, so still open', those(run, 'failed'), refused),
    section('Result', result),
  ]);
}
