/**
 * The same page in each language: a heading on line 2, a conditional on line 3, a comment on line 4,
 * a sentence with a hole on line 5, and a field on line 6.
 */
const page = (first, conditional, comment, hole) =>
  [
    first,
    '<h1>Ferry times</h1>',
    conditional,
    comment,
    `<p>Deck ${hole} is open</p>`,
    '<input name="seat" required maxlength="3">',
    '',
  ].join('\n');

export const SAMPLES = [
  [
    'jinja',
    'templates/a.html',
    page(
      '{% load static %}',
      '{% if full %}<b>Full</b>{% else %}<b>Free</b>{% endif %}',
      '{# <p>Old</p> #}',
      '{{ deck|cut:"a" }}',
    ),
  ],
  [
    'handlebars',
    'views/a.hbs',
    page('{{> top}}', '{{#if full}}<b>Full</b>{{else}}<b>Free</b>{{/if}}', '{{!-- <p>Old</p> --}}', '{{upper deck}}'),
  ],
  [
    'ejs',
    'views/a.ejs',
    page(
      "<%- include('top') %>",
      '<% if (full) { %><b>Full</b><% } else { %><b>Free</b><% } %>',
      '<%# <p>Old</p> %>',
      '<%= deck %>',
    ),
  ],
  [
    'erb',
    'app/views/a.html.erb',
    page('<% n = 1 %>', '<% if full %><b>Full</b><% else %><b>Free</b><% end %>', '<%# <p>Old</p> %>', '<%= @deck %>'),
  ],
  [
    'blade',
    'views/a.blade.php',
    page(
      "@extends('top')",
      '@if ($full) <b>Full</b> @else <b>Free</b> @endif',
      '{{-- <p>Old</p> --}}',
      '{{ $deck->name }}',
    ),
  ],
  [
    'jsp',
    'a.jsp',
    page(
      '<%@ page language="java" %>',
      '<% if (full) { %><b>Full</b><% } else { %><b>Free</b><% } %>',
      '<%-- <p>Old</p> --%>',
      '${deck}',
    ),
  ],
  [
    'razor',
    'A.razor',
    page('@using Ferries', '@if (full) { <b>Full</b> } else { <b>Free</b> }', '@* <p>Old</p> *@', '@decks[0].Name'),
  ],
  [
    'angular',
    'a.component.html',
    page(
      '',
      '@if (full) { <b>Full</b> } @else { <b>Free</b> }',
      '<!-- <p>{{ Old }}</p> -->',
      '{{ deck | number:"1.0" }}',
    ),
  ],
  [
    'vue',
    'A.vue',
    page('<template>', '<b v-if="full">Full</b> <b v-else>Free</b>', '<!-- <p>Old</p> -->', '{{ deck }}'),
  ],
  ['svelte', 'A.svelte', page('', '{#if full}<b>Full</b>{:else}<b>Free</b>{/if}', '<!-- <p>{Old}</p> -->', '{deck}')],
];
