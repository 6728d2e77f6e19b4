/** Jetpack Compose, with its navigation, and Android's toasts and snack bars. */
import { type CallNode, calledName, namedArgument, pathOf, positionalArguments } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { addLabel, addScreen } from './common/record.ts';
import { addWidgetNavigation, addWidgetTexts, screenIn } from './common/widgets.ts';

function addDestination(call: CallNode, visit: Visit): void {
  const route = namedArgument(call, 'route') ?? positionalArguments(call).find(({ kind }) => kind !== 'definition');
  const type = call.typeArguments?.at(-1);
  const name = route ? visit.express(route) : type && { kind: 'name' as const, path: type };
  if (name) addScreen(call, name, screenIn(call.args.at(-1)) ?? call.args.at(-1), undefined, visit);
}

export const compose: Framework = {
  name: 'compose',
  languages: ['kotlin'],
  appliesTo: /androidx\.(?:compose|navigation)|@Composable/,
  on: {
    call(call, visit) {
      const name = calledName(call);
      addWidgetTexts(call, visit);
      if (name === 'composable') addDestination(call, visit);
      else if (name === 'navigate') addWidgetNavigation(call, namedArgument(call, 'route') ?? call.args[0], visit);
      else if (name === 'showSnackbar')
        addLabel(namedArgument(call, 'message') ?? call.args[0], 'message', name, visit);
    },
    assign({ target, value }, visit) {
      if (pathOf(target) === 'contentDescription') addLabel(value, 'text', undefined, visit);
    },
  },
};

export const androidNotices: Framework = {
  name: 'android-notices',
  languages: ['kotlin', 'java'],
  appliesTo: /Toast\.makeText|Snackbar\.make/,
  on: {
    call({ callee, args }, visit) {
      if (/^(?:Toast\.makeText|Snackbar\.make)$/.test(pathOf(callee)))
        addLabel(args[1], 'message', pathOf(callee), visit);
    },
  },
};
