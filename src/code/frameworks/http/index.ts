import type { Framework } from '../framework.ts';
import { aspnet } from './aspnet.ts';
import { django } from './django.ts';
import { errorBranches } from './error-branches.ts';
import { express } from './express.ts';
import { fastapi } from './fastapi.ts';
import { fastify } from './fastify.ts';
import { flask } from './flask.ts';
import { go } from './go.ts';
import { hono } from './hono.ts';
import { koa } from './koa.ts';
import { ktor } from './ktor.ts';
import { laravel } from './laravel.ts';
import { nestjs } from './nestjs.ts';
import { nextjs } from './nextjs.ts';
import { nodeResponses } from './node-responses.ts';
import { rails } from './rails.ts';
import { spring } from './spring.ts';

export const HTTP_FRAMEWORKS: readonly Framework[] = [
  aspnet,
  django,
  errorBranches,
  express,
  fastapi,
  fastify,
  flask,
  go,
  hono,
  koa,
  ktor,
  laravel,
  nestjs,
  nextjs,
  nodeResponses,
  rails,
  spring,
];
