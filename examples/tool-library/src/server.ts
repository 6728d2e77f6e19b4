import express from 'express';
import { catalogueRouter } from './catalogue.js';
import { loanRouter } from './loans.js';

const app = express();
app.use(express.json());
app.use('/api/tools', catalogueRouter);
app.use('/api/loans', loanRouter);
app.listen(3000);
