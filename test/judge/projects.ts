/** The smallest running project of each framework, around the lines that a case is about. */

const joined = (...lines) => `${lines.flat().join('\n')}\n`;

/** A file that serves one resource is named for it. */
export function express(...lines) {
  const resources = new Set([...joined(lines).matchAll(/^app\.\w+\('\/(\w+)/gm)].map(([, name]) => name));
  const head = ["import express from 'express';", "import { db } from './db.js';", 'const app = express();'];
  return {
    [`src/${resources.size === 1 ? [...resources][0] : 'server'}.js`]: joined(
      head,
      lines,
      'app.listen(process.env.PORT);',
    ),
    'src/db.js': joined("import { PrismaClient } from '@prisma/client';", 'export const db = new PrismaClient();'),
  };
}

/** The lines of an Express route, such as `route('post /notes', ...)`. */
export function route(request, ...body) {
  const [method, path, ...middleware] = request.split(' ');
  return joined(`app.${method}(${[`'${path}'`, ...middleware].join(', ')}, async (req, res) => {`, body, '});');
}

export function refuse(test, status = 400, message = 'Request refused') {
  return `if (${test}) {\n  return res.status(${status}).json({ error: '${message}' });\n}`;
}

/** An Express project that runs some lines and then stores the request, as in `creating('note', ...)`. */
export function creating(model, ...lines) {
  const store = `res.status(201).json(await db.${model}.create({ data: req.body }));`;
  return express(route(`post /${model}s`, ...lines, store));
}

export function fastapi(...lines) {
  const head = [
    'from fastapi import APIRouter, Depends, FastAPI, HTTPException, status',
    'from pydantic import BaseModel, Field',
    'from store import db',
    'app = FastAPI()',
  ];
  return { 'main.py': joined(head, lines) };
}

export function flask(...lines) {
  const head = ['from flask import Flask, abort, redirect, request', 'from store import db', 'app = Flask(__name__)'];
  return { 'app.py': joined(head, lines) };
}

export function spring(name, members, ...types) {
  const head = [
    'package shop;',
    'import jakarta.validation.Valid;',
    'import jakarta.validation.constraints.*;',
    'import org.springframework.web.bind.annotation.*;',
    '@RestController',
    `@RequestMapping("/${name.toLowerCase()}s")`,
    `public class ${name}Controller {`,
    `private ${name}Repository repository;`,
  ];
  return { [`src/main/java/shop/${name}Controller.java`]: joined(head, members, '}', types) };
}

export function aspnet(...lines) {
  return { 'Program.cs': joined('var app = WebApplication.CreateBuilder(args).Build();', lines, 'app.Run();') };
}

export function gin(method, path, ...body) {
  const main = ['func main() {', 'r := gin.Default()', `r.${method}("${path}", handle)`, 'r.Run()', '}'];
  const head = ['package main', 'import (', '"net/http"', '"github.com/gin-gonic/gin"', ')'];
  return { 'main.go': joined(head, main, 'func handle(c *gin.Context) {', body, '}') };
}

export function react(name, markup, ...lines) {
  const head = ["import { useState } from 'react';", "import { useNavigate } from 'react-router-dom';"];
  const component = [`export function ${name}(props) {`, 'const navigate = useNavigate();', ...lines];
  return {
    'src/main.jsx': joined(
      "import { createRoot } from 'react-dom/client';",
      `import { ${name} } from './${name}.jsx';`,
      `createRoot(document.body).render(<${name} />);`,
    ),
    [`src/${name}.jsx`]: joined(head, component, 'return (<div>', markup, '</div>);', '}'),
  };
}
