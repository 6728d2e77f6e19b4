import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { exportLoansAsCsv } from './history.js';
import { MAX_LOAN_DAYS, MAX_OPEN_LOANS } from './limits.js';
import { loans, tools } from './store.js';
import { offerToNext } from './tools.js';

export const loanRouter = Router();

loanRouter.post('/', (req, res) => {
  const { toolId, member, days } = req.body;
  const tool = tools.get(toolId);
  if (!tool) return res.sendStatus(404);
  if (days > MAX_LOAN_DAYS) return res.status(400).json({ error: 'That is too long' });

  const openLoans = [...loans.values()].filter((loan) => loan.member === member);
  if (openLoans.length >= MAX_OPEN_LOANS) {
    return res.status(409).json({ error: 'Return a tool first' });
  }
  if ([...loans.values()].some((loan) => loan.toolId === toolId)) {
    tool.waiting.push(member);
    return res.sendStatus(202);
  }
  const loan = { id: randomUUID(), toolId, member, days };
  loans.set(loan.id, loan);
  res.status(201).json(loan);
});

loanRouter.delete('/:id', (req, res) => {
  const loan = loans.get(req.params.id);
  if (!loan) return res.sendStatus(404);
  loans.delete(loan.id);
  const returnedTool = tools.get(loan.toolId);
  if (returnedTool) offerToNext(returnedTool);
  res.sendStatus(204);
});

loanRouter.get('/export', (req, res) => {
  res.type('csv').send(exportLoansAsCsv(String(req.query.member)));
});
