import { addTo, lazy, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { Span } from '../../base/span.ts';
import { isStopWord, splitWords, termsOf } from '../../base/words.ts';
import { type CodeIndex, type IndexedFile, spanOfDefinition } from '../../code/code-index.ts';
import { wordingOf } from '../../code/expression.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { type SearchStrategy, sharedAmong } from './strategy.ts';

const SCREEN_BONUS = 0.15;
const KINDS = 'screen|page|view|tab|dialog|modal|sheet|form|panel';
const NAMED_IN_PROSE = new RegExp(`((?:[\\p{L}-]{1,30}["”'’]? ["“'‘]?){1,3})(${KINDS})\\b`, 'giu');
const SCREEN_NAME = /^[A-Z]\w*(?:Screen|Page|View|Tab|Dialog|Modal|Sheet|Form|Panel|Activity|Fragment|Component)$/;
const SCREEN_FOLDER = /(?:^|\/)(?:screens|pages|views)\/|(?:^|\/)\+?page\.\w+$/i;
const KIND_STEMS = new Set(termsOf(`${KINDS} activity fragment component index`));

interface Screen {
  stems: string[];
  span: Span;
}

function screenOf(name: string, span: Span): Screen {
  return { stems: termsOf(name).filter((stem) => !KIND_STEMS.has(stem)), span };
}

/** A router's entries, the components named as screens, and the files that are pages by their type or place. */
function screensIn(file: IndexedFile, index: CodeIndex): Screen[] {
  const { path, outline } = file;
  const module = index.definitionAt(file, 0);
  const routed = outline.screens.map(({ name, from, to }) => screenOf(wordingOf(name), { file: path, from, to }));
  const named = module.children
    .filter(({ fact }) => outline.kind === 'code' && SCREEN_NAME.test(fact.name))
    .map((definition) => screenOf(definition.fact.name, spanOfDefinition(definition)));
  if (outline.kind !== 'template' && !(outline.kind === 'code' && SCREEN_FOLDER.test(path)))
    return [...routed, ...named];
  const own = screenOf(posix.basename(path).split('.')[0] ?? '', spanOfDefinition(module));
  return [...routed, ...named, own.stems.length > 0 ? own : screenOf(posix.basename(posix.dirname(path)), own.span)];
}

/** Phrases such as `order history page`. A stop word ends the name, and shows that `to view` names nothing. */
function screensNamedBy(criterion: Criterion): string[] {
  const inProse = [...criterion.text.matchAll(NAMED_IN_PROSE)].flatMap(([, before = '', kind = '']) => {
    const words = splitWords(before);
    const start = words.findLastIndex(
      (word, at) => isStopWord(word) && !/^(?:sign|log) (?:in|up)$/.test(`${words[at - 1]} ${word}`),
    );
    return start < words.length - 1 ? [[...words.slice(start + 1), kind.toLowerCase()].join(' ')] : [];
  });
  const targets = claimsOf(criterion).flatMap((claim) =>
    claim.kind === 'navigation' && !new RegExp(KINDS).test(claim.wording) ? splitWords(claim.wording).slice(-1) : [],
  );
  return unique([...inProse, ...targets]);
}

/** The screens, pages and dialogs that the criterion names, by those names or their synonyms. */
export const SCREEN: SearchStrategy = {
  name: 'screen',
  prepare({ index, search, synonyms }) {
    const byStem = lazy(() => {
      const screens = new Map<string, Screen[]>();
      for (const screen of index.files.flatMap((file) => screensIn(file, index))) {
        for (const stem of unique(screen.stems)) addTo(screens, stem, screen);
      }
      return screens;
    });

    /** The screens that hold the name's last word, and the largest share of words in common with it. */
    function screensCalled(stems: string[]): Screen[] {
      const holders = byStem().get(stems.at(-1) ?? '') ?? [];
      const likeness = (screen: Screen): number =>
        screen.stems.filter((stem) => stems.includes(stem)).length / unique([...screen.stems, ...stems]).length;
      const best = holders.reduce((most, screen) => Math.max(most, likeness(screen)), 0);
      return holders.filter((screen) => likeness(screen) === best);
    }

    return ({ criterion }) => {
      const names = screensNamedBy(criterion);
      const hits = names.flatMap((name) => {
        const stems = termsOf(name).filter((stem) => !KIND_STEMS.has(stem));
        const direct = screensCalled(stems);
        const screens = direct.length > 0 ? direct : synonyms.alternativesOf(stems.slice(-1)).flatMap(screensCalled);
        return sharedAmong(unique(screens.flatMap(({ span }) => search.passagesIn(span))), SCREEN_BONUS);
      });
      return { lookedFor: names, hits };
    };
  },
};
