import { describe, expect, it } from 'vitest';
import { uiOf } from '../../support/ui.ts';

describe('scripts in a page', () => {
  const page = [
    '<p>Tickets</p>',
    '<script>',
    'const MOST = 9;',
    '// if (n > 99) stop();',
    'function check(n) {',
    '  if (n > MOST) throw Error("{{ why }}");',
    '}',
    '</script>',
  ].join('\n');

  it.each(['a.html', 'a.j2', 'A.vue', 'a.cshtml'])('are facts at their true lines in %s', async (path) => {
    const { outline, details, program } = await uiOf(path, page);
    expect(outline.definitions).toContainEqual(expect.objectContaining({ name: 'check', from: 5, to: 7 }));
    expect(details.comparisons).toEqual([expect.objectContaining({ from: 6, operator: '>', whenTrue: 'rejects' })]);
    const [{ right, owner }] = details.comparisons;
    expect(program.evaluate(right, program.definitionAt(program.file(path), owner)).value).toBe(9);
  });

  it.each([
    ['a.html', '<!-- <script>const MOST = 9;</script> -->'],
    ['a.html', '<script type="application/json">const MOST = 9;</script>'],
    ['a.html', '<script th:inline="javascript">const MOST = /*[[${most}]]*/ 9;</script>'],
    ['a.j2', '<script>const MOST = {{ most }};</script>'],
  ])('state no value in %s: %s', async (path, text) => {
    expect((await uiOf(path, text)).outline.definitions.filter(({ value }) => value?.kind === 'number')).toEqual([]);
  });
});

describe('attributes', () => {
  it.each([
    ['a.j2', '<input name="seat" {% if strict %}required{% endif %} maxlength="3">', ['seat max length 3']],
    ['a.j2', '<input name="seat" maxlength="{% if a %}3{% else %}4{% endif %}">', []],
    ['a.html', '<input th:field="*{seat}" th:maxlength="${most}" maxlength="3">', ['seat max length most']],
    ['a.html', '<form novalidate><input formControlName="mail" type="email" required></form>', ['mail required']],
    [
      'a.html',
      '<form novalidate><input id="seat" required></form><script>form.checkValidity()</script>',
      ['seat required'],
    ],
    ['A.vue', '<input v-model.trim="trip.seat" :maxlength="MOST">', ['seat max length MOST']],
    ['a.erb', '<%= f.text_field :seat, maxlength: 3 %>', ['seat max length 3']],
  ])('constrain in %s: %s', async (path, text, constraints) => {
    expect((await uiOf(path, text)).constraints).toEqual(constraints);
  });

  it.each([
    ['a.html', '<a [routerLink]="[\'/trips\', id]">Trip</a>', '/trips/{} <- Trip'],
    ['a.html', '<a href="#" th:href="@{/trips(page=1)}">Trips</a>', '/trips <- Trips'],
    ['a.html', '<button onclick="location.href = \'/trips\'">Trips</button>', '/trips <- Trips'],
    ['A.vue', '<router-link :to="{ name: \'trips\' }">Trips</router-link>', 'trips <- Trips'],
    ['a.erb', '<%= link_to "Trips", trips_path %>', 'trips_path <- Trips'],
  ])('navigate in %s: %s', async (path, text, navigation) => {
    expect((await uiOf(path, text)).navigations).toEqual([navigation]);
  });
});

describe('translation keys', () => {
  it.each([
    ['a.component.html', "<h1>{{ 'trips.list.title' | translate: { n: 1 } }}</h1>"],
    ['a.html', '<h1 th:text="#{trips.list.title}">Sample</h1>'],
    ['a.html', '<h1 data-i18n="trips.list.title">Sample</h1>'],
    ['a.j2', '<h1>{% trans "trips.list.title" %}</h1>'],
    ['A.vue', "<h1>{{ $t('trips.list.title') }}</h1>"],
    ['a.hbs', '<h1>{{t "trips.list.title"}}</h1>'],
    ['a.jsp', '<h1><fmt:message key="trips.list.title"/></h1>'],
    ['a.blade.php', "<h1>@lang('trips.list.title')</h1>"],
    ['a.cshtml', '<h1>@Localizer["trips.list.title"]</h1>'],
    ['app/views/trips/list.html.erb', "<h1><%= t('.title') %></h1>"],
  ])('are read in %s: %s', async (path, text) => {
    const { labels, details } = await uiOf(path, text, {
      'locales/en.json': '{"trips": {"list": {"title": "Crossings"}}}',
    });
    expect(labels).toEqual(['heading: Crossings']);
    expect(details.labels[0].isKey).toBe(true);
  });
});

it("drops Thymeleaf's samples, but not what a page hands to its layout", async () => {
  const text =
    '<html th:replace="~{frame :: page(~{::main})}"><main><h1>Trips</h1><p th:replace="~{foot}">Sample</p></main></html>';
  expect((await uiOf('a.html', text)).labels).toEqual(['heading: Trips']);
});

it('reads a Blazor component with its code', async () => {
  const { screens, navigations, lines, details } = await uiOf(
    'Trips.razor',
    `@page "/trips/{Id:int}"
    <p>Write to crew@ferry.test</p>
    @foreach (var trip in trips)
    {
      var late = trip.Delay;
      <button @onclick="Book">@Caption</button>
    }
    @code {
      private const string Caption = "Book }";
      void Book() { if (seats < 1) return; Nav.NavigateTo("/pay"); }
    }`,
  );
  expect(screens).toEqual(['/trips/{Id:int}']);
  expect(lines).toEqual(['2: Write to crew@ferry.test', '6: Book }']);
  expect(navigations).toEqual(['/pay <- Book }']);
  expect(details.comparisons).toEqual([expect.objectContaining({ from: 10, operator: '<' })]);
});

it("reads an Angular component's own template, with its members", async () => {
  const { lines, program } = await uiOf(
    'src/main.ts',
    `@Component({ template: \`
      <p *ngIf="fault()">{{ fault() }}</p>
      <button (click)="book()">Book</button>\` })
    export class Trips {
      fault = signal('');
      book() { this.fault.set('Sold out'); }
      cancel() { this.fault.set('Never shown'); }
    }`,
  );
  expect(lines).toEqual(['2: Sold out', '3: Book']);
  expect(['book', 'cancel'].map((name) => program.liveness(program.named(name)[0]))).toEqual(['live', 'dead']);
});

it('reads an Android layout', async () => {
  const { labels, constraints } = await uiOf(
    'app/res/layout/trip.xml',
    `<LinearLayout><Button android:text="@string/book" /><TextView tools:text="Sample" />
      <EditText android:id="@+id/seat" android:hint="Seat" android:maxLength="3" /></LinearLayout>`,
    { 'app/res/values/strings.xml': '<resources><string name="book">Book</string></resources>' },
  );
  expect(labels).toEqual(['button: Book', 'field: Seat']);
  expect(constraints).toEqual(['seat max length 3']);
});
