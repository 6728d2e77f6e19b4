import type { Tally } from '../../test-run.ts';
import { countCoverage, type FileCounts } from '../file-counts.ts';
import { numberFrom } from '../input/values.ts';
import { type Attributes, readXml, xmlStart } from '../input/xml.ts';
import type { ResultReader } from '../reader.ts';

function countLine(counts: FileCounts, attributes: Attributes, isCovered: boolean): void {
  const number = numberFrom(attributes.number, 'a <line>');
  counts.line(number, isCovered);
  const [, covered, total] = /\((\d+)\/(\d+)\)/.exec(attributes['condition-coverage'] ?? '') ?? [];
  if (total) counts.part('branches', String(number), Number(covered), Number(total));
}

/** Istanbul counts here the branches of lines that it does not list, such as a parameter's default. */
function statedBranches(attributes: Attributes): Tally | undefined {
  const [covered, total] = [Number(attributes['branches-covered']), Number(attributes['branches-valid'])];
  return total > 0 && covered >= 0 && covered <= total ? { covered, total } : undefined;
}

export const cobertura: ResultReader = {
  id: 'cobertura',
  title: 'Cobertura XML',
  gives: 'coverage',
  // Clover's root has the same name.
  recognises: (head) => /^<coverage\s[^>]*\b(?:line-rate|lines-valid)\s*=/.test(xmlStart(head)),
  async read(source) {
    const coverage = countCoverage(source);
    const sourceFolders: string[] = [];
    let branches: Tally | undefined;
    let folder: string | undefined;
    let counts: FileCounts | undefined;
    let className = '';
    let method: { name: string; line?: string; isCovered: boolean } | undefined;
    await readXml(source, {
      open(name, attributes) {
        if (name === 'coverage') branches = statedBranches(attributes);
        else if (name === 'source') folder = '';
        else if (name === 'class' && attributes.filename) {
          counts = coverage.of(attributes.filename);
          className = attributes.name ?? '';
        } else if (name === 'method') {
          const isCovered = Number(attributes.hits ?? attributes['line-rate']) > 0;
          method = { name: `${className}.${attributes.name}${attributes.signature ?? ''}`, isCovered };
        } else if (name === 'line' && counts) {
          const isCovered = numberFrom(attributes.hits, 'the hits of a <line>') > 0;
          // A method's lines are listed again under its class, except the declarations that Istanbul puts here.
          if (!method) return countLine(counts, attributes, isCovered);
          method.line ??= attributes.number;
          method.isCovered ||= isCovered;
        }
      },
      text(text) {
        if (folder !== undefined && folder.length < 4096) folder += text;
      },
      close(name) {
        if (name === 'source') {
          if (folder?.trim() && sourceFolders.length < 1000) sourceFolders.push(folder.trim());
          folder = undefined;
        } else if (name === 'method' && method) {
          counts?.part('functions', `${method.line},${method.name}`, method.isCovered ? 1 : 0);
          method = undefined;
        } else if (name === 'class') counts = undefined;
      },
    });
    return { coverage: coverage.finish(), branches, sourceFolders };
  },
};
