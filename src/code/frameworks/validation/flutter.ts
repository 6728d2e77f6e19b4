import { type CallNode, calledName } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { classAround, record } from './common/record.ts';
import { bound, rulesOf, type Vocabulary } from './common/rules.ts';
import { argumentAt, itemsOf, nameIn, pairsIn, useOfPair, usesOfCalls } from './common/uses.ts';

const LIMITS: Vocabulary = {
  maxLength: bound('max', 'length'),
  LengthLimitingTextInputFormatter: bound('max', 'length'),
};

/** A text field has no name, so its controller's stands in, or else its label. */
function fieldOf(call: CallNode): string {
  const controller = nameIn(argumentAt(call, 'controller')).replace(/^_|(?:Text|Editing)*(?:[cC]ontroller|Ctrl)$/g, '');
  const decoration = argumentAt(call, 'decoration');
  const labelled = decoration?.kind === 'call' ? decoration : call;
  return (
    controller ||
    nameIn(
      argumentAt(call, 'name') ??
        argumentAt(labelled, 'labelText', 'label') ??
        argumentAt(labelled, 'hintText', 'placeholder'),
    )
  );
}

export const flutterFields: Framework = {
  name: 'flutter-fields',
  languages: ['dart'],
  appliesTo: /maxLength|LengthLimiting/,
  on: {
    call(call, visit) {
      if (!/Text(?:Form)?Field(?:Row)?$/.test(calledName(call))) return;
      const onlyCounts = nameIn(argumentAt(call, 'maxLengthEnforcement')) === 'none';
      const uses = [
        ...(onlyCounts ? [] : pairsIn(...call.args).map(useOfPair)),
        ...usesOfCalls(itemsOf(argumentAt(call, 'inputFormatters'))),
      ];
      record(
        visit,
        'flutter',
        { field: fieldOf(call), entity: classAround(visit.ancestors)?.name },
        rulesOf(LIMITS, uses),
      );
    },
  },
};
