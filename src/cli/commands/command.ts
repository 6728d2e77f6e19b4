import type { Command } from 'commander';
import type { Environment } from '../environment.ts';

export interface CommandDefinition {
  name: string;
  /** Adds the description, arguments and options. */
  declare(command: Command): Command;
  /** Gives the exit code. What only this command needs is imported here, to keep every start light. */
  run(command: Command, environment: Environment): Promise<number>;
}
