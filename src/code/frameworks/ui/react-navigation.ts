import type { Framework } from '../framework.ts';
import { attributeOf, entryOf, textIn } from './common/nodes.ts';
import { addLabel, addScreen, SCRIPT_LANGUAGES } from './common/record.ts';
import { navigatingBy } from './common/routes.ts';

export const reactNavigation: Framework = {
  name: 'react-navigation',
  languages: SCRIPT_LANGUAGES,
  appliesTo: /[nN]avigation|\.Screen\b/,
  on: {
    call: navigatingBy(
      /(?:^|\.)(?:navigation(?:Ref)?|nav|StackActions|CommonActions)\.(?:navigate|push|replace|jumpTo|popTo)$/,
    ),
    element(screen, visit) {
      if (!screen.tag.endsWith('.Screen')) return;
      const [name, options] = [attributeOf(screen, 'name'), attributeOf(screen, 'options')];
      // Expo Router's screens have no component: they only set the options of a file, which may not exist.
      const component = attributeOf(screen, 'component', 'getcomponent') ?? screen.children[0];
      if (name && component) addScreen(screen, visit.express(name), component, undefined, visit);
      addLabel(entryOf(options, 'headerTitle', 'title'), 'heading', textIn(name), visit);
      addLabel(entryOf(options, 'tabBarLabel', 'drawerLabel'), 'button', textIn(name), visit);
    },
  },
};
