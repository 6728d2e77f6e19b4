export interface Tool {
  id: string;
  name: string;
  description: string;
  photos: string[];
  waiting: string[];
  offeredTo?: string;
}

export interface Loan {
  id: string;
  toolId: string;
  member: string;
  days: number;
}

export const tools = new Map<string, Tool>();
export const loans = new Map<string, Loan>();
