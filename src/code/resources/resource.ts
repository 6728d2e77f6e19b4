import type { FileFacts } from '../facts.ts';
import type { TextRange } from '../syntax.ts';

export interface Reading {
  facts: FileFacts;
  comments: TextRange[];
}

/** Reads one format that has no grammar here. It never throws on malformed text: it gives what it could read. */
export interface ResourceReader {
  name: string;
  /** Tested against the file's name. */
  files: RegExp;
  read(path: string, text: string): Reading | Promise<Reading>;
}
