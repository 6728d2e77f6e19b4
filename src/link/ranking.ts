import { memoized, unique } from '../base/collections.ts';
import { termsOf } from '../base/words.ts';
import type { CodeIndex, IndexedFile } from '../code/code-index.ts';
import { hasModifier } from '../code/resolve/definitions.ts';
import type { FoundPassage } from '../code/search/search.ts';
import type { Elsewhere } from './applications.ts';
import type { Strategy } from './location.ts';
import { nameMatcherOf, type Query } from './query.ts';
import type { FileRanking } from './rank-files.ts';

/** Every weight here and in the strategies is against 1 for the passage that matches the criterion's words best. */
const FILE_WEIGHT = 0.1;
const NAME_WEIGHT = 0.1;
const ACTION_WEIGHT = 0.06;
const DEAD_PENALTY = 0.3;
const ELSEWHERE_PENALTY = 2;
const BOILERPLATE_PENALTY = 0.25;
/** Below 1, it lets a passage with a few of the words stand beside one with many. */
const WORD_POWER = 0.7;
/** What a file's name says of its role, not of its subject. */
const ROLES = new Set(termsOf('screen page view form component controller service route handler'));
const ROUTINE_METHOD = /^(?:[tT]oString|[eE]quals|hashCode|GetHashCode|copyWith|==|__(?:str|repr|eq|hash)__)$/;

export interface Candidate {
  passage: FoundPassage;
  score: number;
  strategies: Strategy[];
}

export function byScore(a: Candidate, b: Candidate): number {
  return b.score - a.score || a.passage.id - b.passage.id;
}

/** The passages that are in the running for one criterion. */
export interface Ranking {
  /** Enters the passage if it is new. */
  candidate(passage: FoundPassage): Candidate;
  best(count: number): Candidate[];
}

export interface Relevance {
  query: Query;
  files: FileRanking;
  elsewhere: Elsewhere;
  /** From 0 to 1. */
  wordsOf(passage: FoundPassage): number;
}

/** What ranking needs of a passage for every criterion. */
interface Traits {
  merit: number;
  name: string[];
  subject: string[];
}

function fileSubjectOf({ path }: IndexedFile): string[] {
  const [name = ''] = path.slice(path.lastIndexOf('/') + 1).split('.');
  return unique(termsOf(name)).filter((stem) => !ROLES.has(stem));
}

/** It repeats the names of a type's fields or of a contract's methods, and does nothing with them. */
function isBoilerplate({ definition, passage }: FoundPassage): boolean {
  const kinds = passage.actions ? ['interface'] : ['interface', 'abstract'];
  const isDeclared = [definition, definition.parent].some((one) => one && hasModifier(one, ...kinds));
  return isDeclared || ROUTINE_METHOD.test(definition.fact.name);
}

/** How likely a passage is to be evidence, whatever the criterion: code that runs and does something is. */
function meritOf(found: FoundPassage, index: CodeIndex): number {
  const { definition, passage } = found;
  // Nothing is known of what uses code in a language with no grammar.
  const isDead = definition.file.outline.kind !== 'other' && index.liveness(definition) === 'dead';
  const penalty = (isDead ? DEAD_PENALTY : 0) + (isBoilerplate(found) ? BOILERPLATE_PENALTY : 0);
  return ACTION_WEIGHT * (passage.actions ?? 0) - penalty;
}

/** Returns a function that starts a criterion's ranking. Each call ends the last one. */
export function createRankings(index: CodeIndex, passageCount: number): (relevance: Relevance) => Ranking {
  const subjectOf = memoized(fileSubjectOf);
  // Arrays by the passage's id, since a Map would take most of the time of a search.
  const traits = new Array<Traits | undefined>(passageCount);
  const entered = new Array<Candidate | undefined>(passageCount);
  const candidates: Candidate[] = [];

  function traitsOf(found: FoundPassage): Traits {
    const { id, passage, definition } = found;
    traits[id] ??= {
      merit: meritOf(found, index),
      name: passage.nameTerms?.split(' ') ?? [],
      subject: subjectOf(definition.file),
    };
    return traits[id];
  }

  return ({ query, files, elsewhere, wordsOf }) => {
    for (const { passage } of candidates.splice(0)) entered[passage.id] = undefined;
    const shareNamed = nameMatcherOf(query);

    function enter(passage: FoundPassage): Candidate {
      const { merit, name, subject } = traitsOf(passage);
      const score =
        wordsOf(passage) ** WORD_POWER +
        FILE_WEIGHT * (files.get(passage.fileId) ?? 0) +
        NAME_WEIGHT * (shareNamed(name) + shareNamed(subject)) +
        merit -
        (elsewhere(passage.file) ? ELSEWHERE_PENALTY : 0);
      const candidate: Candidate = { passage, score, strategies: [] };
      candidates.push(candidate);
      entered[passage.id] = candidate;
      return candidate;
    }
    return {
      candidate: (passage) => entered[passage.id] ?? enter(passage),
      best: (count) => candidates.sort(byScore).slice(0, count),
    };
  };
}
