import { describe, expect, it } from 'vitest';
import { uiOf } from '../../../support/ui.ts';

const jsx = (markup) => uiOf('src/Dock.tsx', `export const Dock = () => <>${markup}</>;`);

describe('labels', () => {
  it.each([
    ['<h2>Berths</h2>', ['heading: Berths']],
    ['<button><span>Moor</span><Spinner /></button>', ['button: Moor']],
    ['<Pressable><Text>Moor</Text></Pressable>', ['button: Moor']],
    ['<a className="btn wide" href="/m">Moor</a>', ['button: Moor']],
    ['<input type="submit" value="Moor" />', ['button: Moor']],
    ['<label>Boat <span>*</span></label>', ['field: Boat']],
    ['<TextField label="Boat" errorText="No name" />', ['field: Boat', 'message: No name']],
    ['<p role="alert">Tide is out</p>', ['message: Tide is out']],
    ['<EmptyState title="No boats" />', ['heading: No boats']],
    ['<p>It is <b>not</b> free.</p>', ['text: It is not free.', 'text: not']],
    ['<p>New here? <a>Join</a></p>', ['text: New here?', 'link: Join']],
    ['<p>{boats.map((boat) => <i>Sail</i>)}</p>', ['text: Sail']],
  ])('reads %s', async (markup, labels) => {
    expect((await jsx(markup)).labels).toEqual(labels);
  });

  it.each([
    '{/* <h2>Berths</h2> */}',
    '<input name="Boat" value="Petrel" className="Wide field" />',
    '<span className="material-icons">anchor</span>',
    '<svg><text>Chart</text></svg>',
    '<style>{"p { color: teal }"}</style>',
    '<Found context="Harbour" onChangeText={rename} />',
  ])('finds none in %s', async (markup) => {
    expect((await jsx(markup)).labels).toEqual([]);
  });

  it('gives each arm its own guard', async () => {
    const { guards } = await jsx("<button>{busy ? 'Mooring' : 'Moor'}</button>");
    expect(guards).toEqual(['Mooring: if busy', 'Moor: unless busy']);
  });

  it('names the handler and the form of a button', async () => {
    const { details } = await jsx('<form action="/berths"><button onClick={reserve}>Go</button></form>');
    expect(details.labels[0].context).toBe('reserve submit /berths');
  });
});

describe('form controls', () => {
  it.each([
    ['<input name="boat" required maxLength={30} />', ['boat required', 'boat max length 30']],
    ['<input name="crew" type="number" min="1" max={MOST} />', ['crew min value 1', 'crew max value MOST']],
    ['<input type="email" value={form.contact} />', ['contact email']],
    ['<input {...register("code")} pattern="[A-Z]{3}" />', ['code pattern ^(?:[A-Z]{3})$']],
    ['<form noValidate><input name="boat" required maxLength={30} /></form>', ['boat max length 30']],
    ['<input name="boat" required={false} />', []],
    ['<input name="boat" required={isNew} />', []],
    ['<input name="boat" min="3" />', []],
    ['<input name="crew" type="number" maxLength={2} />', []],
    ['<input name="boat" type="hidden" required />', []],
    ['<input name="boat" disabled required />', []],
    ['<progress id="fuel" max="100" />', []],
  ])('reads %s', async (markup, constraints) => {
    expect((await jsx(markup)).constraints).toEqual(constraints);
  });
});

describe('links', () => {
  it.each([
    ['<Link to="/berths"><Icon /> Berths</Link>', ['/berths <- Berths']],
    ['<Link href={{ pathname: "/tides" }} aria-label="Tides" />', ['/tides <- Tides']],
    ['<a href={open ? "/in" : "/out"}>Go</a>', ['/in <- Go', '/out <- Go']],
    ['<a href="#">Top</a><a href="mailto:a@b.test">Write</a><link href="/a.css" />', []],
  ])('reads %s', async (markup, navigations) => {
    expect((await jsx(markup)).navigations).toEqual(navigations);
  });

  it('reads a menu that is kept as data, but not the data of a server', async () => {
    const menu = "const items = [{ label: 'Tides', href: '/tides' }];";
    expect((await uiOf('src/Menu.tsx', menu)).navigations).toEqual(['/tides <- Tides']);
    expect((await uiOf('src/seed.ts', menu)).navigations).toEqual([]);
  });
});
