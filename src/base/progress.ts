export interface Progress {
  step: 'indexing' | 'judging';
  done: number;
  total: number;
}

export type ProgressListener = (progress: Progress) => void;
