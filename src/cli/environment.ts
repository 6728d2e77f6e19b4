export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** What a command may use of the process. */
export interface Environment {
  /** Read only to ask a person something, or where the command is told to read it. */
  stdin?: NodeJS.ReadableStream & { isTTY?: boolean };
  stdout: Output;
  stderr: Output;
  env: Readonly<Record<string, string | undefined>>;
  /** The words that start this program from the current folder. */
  program: string[];
  /** Waits between two attempts at a request. */
  sleep?: (milliseconds: number) => Promise<void>;
}

export function isTerminal({ isTTY }: Output, { env }: Pick<Environment, 'env'>): boolean {
  return isTTY === true && env.TERM !== 'dumb';
}
