import { describe, expect, it } from 'vitest';
import { uiOf } from '../../../support/ui.ts';

describe('Flutter', () => {
  const dart = (widget, others) =>
    uiOf('lib/loom.dart', `import 'package:flutter/material.dart';\nWidget build(context) => ${widget};`, others);

  it.each([
    ["AppBar(title: const Text('Looms'))", ['heading: Looms']],
    ["FilledButton.icon(label: Text(busy ? 'Weaving' : 'Weave'))", ['button: Weaving', 'button: Weave']],
    ["TextButton(onPressed: () => show(SnackBar(content: Text('Done'))))", ['message: Done']],
    ["TextFormField(validator: (v) => v == null ? 'Name it' : null)", ['message: Name it']],
    ["Column(children: [Swatch(title: 'Twill')])", ['text: Twill']],
    ["save(Pattern(title: 'Twill'))", []],
  ])('reads %s', async (widget, labels) => {
    expect((await dart(widget)).labels).toEqual(labels);
  });

  it('resolves generated localisations', async () => {
    const { labels } = await dart('Text(AppLocalizations.of(context)!.warp)', {
      'lib/l10n/app_en.arb': '{"warp": "Warp thread"}',
    });
    expect(labels).toEqual(['text: Warp thread']);
  });

  it.each([
    ["TextField(maxLength: 18, decoration: InputDecoration(labelText: 'Yarn'))", ['Yarn max length 18']],
    [
      'TextField(controller: _dyeController, inputFormatters: [LengthLimitingTextInputFormatter(9)])',
      ['dye max length 9'],
    ],
    ['TextField(controller: dye, maxLength: 9, maxLengthEnforcement: MaxLengthEnforcement.none)', []],
  ])('finds the limit of %s', async (widget, constraints) => {
    expect((await dart(widget)).constraints).toEqual(constraints);
  });

  it.each([
    ["TextButton(onPressed: () => context.go('/looms'), child: Text('All'))", ['/looms <- All']],
    ['Navigator.push(context, MaterialPageRoute(builder: (_) => LoomPage()))', ['LoomPage']],
    ["Navigator.of(context).pushReplacementNamed('/looms')", ['/looms']],
    ["queue.push('/looms')", []],
  ])('follows %s', async (widget, navigations) => {
    expect((await dart(widget)).navigations).toEqual(navigations);
  });

  it('joins nested routes', async () => {
    const { screens } = await dart(
      "GoRoute(path: '/looms', routes: [GoRoute(path: ':id', builder: (c, s) => LoomPage())])",
    );
    expect(screens).toEqual(['/looms/:id LoomPage']);
  });
});

describe('Compose', () => {
  it('reads texts, resources and destinations', async () => {
    const { labels, navigations, screens } = await uiOf(
      'app/Loom.kt',
      `@Composable fun Loom() {
        composable("looms") { LoomScreen() }
        TopAppBar(title = { Text("Looms") })
        Button(onClick = { nav.navigate("looms") }) { Text(stringResource(R.string.weave)) }
        Button(onClick = { save(Draft(title = "Twill")) }) { Text(when (n) { 1 -> "One" else -> "Many" }) }
      }`,
      { 'app/res/values/strings.xml': '<resources><string name="weave">Weave</string></resources>' },
    );
    expect(labels).toEqual(['heading: Looms', 'button: Weave', 'button: One', 'button: Many']);
    expect(navigations).toEqual(['looms <- Weave']);
    expect(screens).toEqual(['looms LoomScreen']);
  });
});

describe('SwiftUI', () => {
  const swift = (view, others) =>
    uiOf('Loom.swift', `import SwiftUI\nstruct Loom: View { var body: some View { ${view} } }`, others);

  it.each([
    ['Button("Weave") { start() }', ['button: Weave']],
    ['Button { start() } label: { Text("Row \\(n)") }', ['button: Row {}']],
    ['Button(action: start) { Image(systemName: "plus") }.padding().accessibilityLabel("Add")', ['button: Add']],
    ['List { Text("Twill") }.navigationTitle("Looms")', ['text: Twill', 'heading: Looms']],
    ['TextField("Yarn", text: $yarn)', ['field: Yarn']],
    ['Image("Shuttle").accessibilityIdentifier("Shuttle")', []],
  ])('reads %s', async (view, labels) => {
    expect((await swift(view)).labels).toEqual(labels);
  });

  it('looks a literal up', async () => {
    const { labels } = await swift('Text("loom.empty")', {
      'en.lproj/Localizable.strings': '"loom.empty" = "No looms";',
    });
    expect(labels).toEqual(['text: No looms']);
  });

  it('follows links and sheets', async () => {
    const { navigations } = await swift(
      'NavigationLink("Dyes", destination: DyeView()).sheet(isPresented: $on) { HelpView() }',
    );
    expect(navigations).toEqual(['HelpView', 'DyeView <- Dyes']);
  });
});
