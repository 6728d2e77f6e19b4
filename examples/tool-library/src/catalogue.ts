import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_PHOTOS } from './limits.js';
import { tools } from './store.js';
import { matchesSearch } from './tools.js';

const toolSchema = z.object({
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  description: z.string(),
  photos: z.array(z.url()).max(MAX_PHOTOS),
});

export const catalogueRouter = Router();

catalogueRouter.get('/', (req, res) => {
  const search = String(req.query.search ?? '');
  res.json([...tools.values()].filter((tool) => matchesSearch(tool, search)));
});

catalogueRouter.post('/', (req, res) => {
  const parsed = toolSchema.safeParse(req.body);
  if (!parsed.success) return res.status(400).json(parsed.error.issues);
  const tool = { ...parsed.data, id: randomUUID(), waiting: [] };
  tools.set(tool.id, tool);
  res.status(201).json(tool);
});
