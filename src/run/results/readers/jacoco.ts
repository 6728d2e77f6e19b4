/** https://www.jacoco.org/jacoco/trunk/coverage/report.dtd */
import { countCoverage, type FileCounts } from '../file-counts.ts';
import { numberFrom } from '../input/values.ts';
import { type Attributes, readXml, xmlStart } from '../input/xml.ts';
import type { ResultReader } from '../reader.ts';

function countLine(counts: FileCounts, { nr, ci, mb, cb }: Attributes): void {
  const number = numberFrom(nr, 'a <line>');
  counts.line(number, numberFrom(ci ?? 0, 'ci') > 0);
  const [missed, covered] = [numberFrom(mb ?? 0, 'mb'), numberFrom(cb ?? 0, 'cb')];
  if (missed + covered > 0) counts.part('branches', String(number), covered, missed + covered);
}

export const jacoco: ResultReader = {
  id: 'jacoco',
  title: 'JaCoCo XML',
  gives: 'coverage',
  recognises: (head) =>
    /^<report[\s>]/.test(xmlStart(head)) && /-\/\/JACOCO\/\/|<(?:sessioninfo|package|group)\s/.test(head),
  async read(source) {
    const coverage = countCoverage(source);
    let folder = '';
    let className = '';
    let method = '';
    let counts: FileCounts | undefined;
    await readXml(source, {
      open(element, attributes, parent) {
        const { name = '' } = attributes;
        if (element === 'package') folder = name && `${name}/`;
        else if (element === 'sourcefile') counts = coverage.of(folder + name);
        else if (element === 'class') {
          className = name.slice(folder.length);
          counts = coverage.of(folder + (attributes.sourcefilename ?? `${className}.class`));
        } else if (element === 'method') method = `${className}.${name}${attributes.desc}`;
        else if (element === 'line' && counts) countLine(counts, attributes);
        else if (element === 'counter' && parent === 'method' && attributes.type === 'METHOD') {
          counts?.part('functions', method, numberFrom(attributes.covered, 'a <counter>') > 0 ? 1 : 0);
        }
      },
    });
    return { coverage: coverage.finish(['branches']) };
  },
};
