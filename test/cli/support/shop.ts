import { folderOf } from '../../code/tree/project.ts';

export const MET = '- FR-1: A basket must have at most 20 items.';
export const WRONG = '- FR-2: A basket must have at most 2 coupons.';
export const OPEN = '- FR-3: A basket must keep its items in a sensible state.';

export const SERVER = `import express from 'express';
const app = express();
app.post('/baskets', (req, res) => {
  const basket = req.body;
  if (basket.items.length > 20) return res.sendStatus(400);
  if (basket.coupons.length > 4) return res.sendStatus(400);
  res.status(201).json(basket);
});
app.listen(3000);
`;

export function specOf(...criteria) {
  return `# Requirements\n${criteria.join('\n')}\n`;
}

/** A project whose spec holds the given criteria. */
export function shop(criteria, files = {}) {
  return folderOf({
    'package.json': '{"type": "module", "main": "server.js", "dependencies": {"express": "5"}}',
    'server.js': SERVER,
    'docs/requirements.md': specOf(...criteria),
    ...files,
  });
}
