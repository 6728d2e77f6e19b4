export function exportLoansAsCsv(_member: string): string {
  throw new Error('Not implemented');
}
