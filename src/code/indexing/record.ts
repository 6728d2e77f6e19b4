/** What came of reading one file, as it crosses from a worker and lies in the cache. Cold and warm runs decode the same bytes. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { lazy } from '../../base/collections.ts';
import type { SkippedFile } from '../code-index.ts';
import type { DefinitionFact, FileDetails, FileOutline } from '../facts.ts';
import type { StepFact } from '../testing/test-facts.ts';

export type Outcome = { outline: FileOutline } | { skipped: Omit<SkippedFile, 'file'> } | { leftOut: string };

export interface SourceFile {
  path: string;
  /** The user asked for it, so it is read whatever its content suggests. */
  isIncluded: boolean;
  /** It is read as test code. Such records are cached apart from the source's. */
  isTest?: boolean;
}

/** All that a file's facts depend on, besides the build. */
export interface FileVersion extends SourceFile {
  /** Of the content that was read, or `FAILED`. */
  hash: string;
}

export interface FileRecord extends FileVersion {
  /** The outcome and then the details, each as compressed JSON. */
  bytes: Uint8Array;
  detailsAt: number;
}

/** A failure may be the machine's, such as a parse that ran out of time, so it is never cached. */
export const FAILED = 'failed';

export function keyOf({ path, isIncluded, hash }: FileVersion): string {
  return `${hash} ${isIncluded} ${path}`;
}

/** As JSON, facts take five times the room of their source, and a run holds them all. The fastest level is enough. */
function compress(value: unknown): Buffer {
  return brotliCompressSync(JSON.stringify(value), { params: { [constants.BROTLI_PARAM_QUALITY]: 0 } });
}

function expand<Value>(bytes: Uint8Array): Value {
  return JSON.parse(brotliDecompressSync(bytes).toString());
}

/** The steps of tests are two thirds of their facts, and an audit reads few of them. So they lie with the details. */
interface Tail {
  details?: FileDetails;
  steps?: StepFact[][];
}

export function encodeRecord(file: FileVersion, outcome: Outcome, details?: FileDetails): FileRecord {
  const outline = 'outline' in outcome ? outcome.outline : undefined;
  const { steps, ...testing } = outline?.testing ?? {};
  const head = compress(steps ? { outline: { ...outline, testing } } : outcome);
  const tail = compress({ details, steps } satisfies Tail);
  // Small Buffers share their memory, all of which would be copied to the other thread.
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return { ...file, bytes, detailsAt: head.length };
}

/** Facts come from JSON in hundreds of shapes, and the engine reads objects of one shape several times faster. */
function uniform(fact: DefinitionFact): { [Key in keyof Required<DefinitionFact>]: DefinitionFact[Key] } {
  const { kind, name, from, to, parent, annotations, modifiers, parameters, types, bases, receiver, value } = fact;
  const { stub, references, mentions, locals, assigns, isPassed, document } = fact;
  // biome-ignore format: one key to a line would say no more.
  return { kind, name, from, to, parent, annotations, modifiers, parameters, types, bases, receiver, value,
    stub, references, mentions, locals, assigns, isPassed, document };
}

function decodeOutcome(bytes: Uint8Array): Outcome {
  const outcome = expand<Outcome>(bytes);
  const outline = 'outline' in outcome ? outcome.outline : undefined;
  // Keys are many, and small as they are.
  if (outline && outline.kind !== 'config' && outline.kind !== 'translation')
    outline.definitions = outline.definitions.map(uniform);
  return outcome;
}

export function decodeRecord({ bytes, detailsAt }: FileRecord): { outcome: Outcome; details(): FileDetails } {
  const outcome = decodeOutcome(bytes.subarray(0, detailsAt));
  const tail = lazy(() => expand<Required<Tail>>(bytes.subarray(detailsAt)));
  const testing = 'outline' in outcome ? outcome.outline.testing : undefined;
  if (testing) Object.defineProperty(testing, 'steps', { enumerable: true, get: () => tail().steps });
  return { outcome, details: () => tail().details };
}
