import { describe, expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';
import { expectLiveness, expectValues, probe } from './support.ts';

describe('the environment', () => {
  it.each([
    ['a.js', 'const N = Number(process.env.SEATS) || 4; probe(N);'],
    ['a.js', "const N = parseInt(process.env.SEATS ?? '4', 10); probe(N);"],
    ['a.js', 'const N = process.env.SEATS || process.env.PLACES || 4; probe(N);'],
    ['a.ts', "const N = config.get('SEATS', 4); probe(N);"],
    ['a.py', "N = int(os.getenv('SEATS', '4'))\nprobe(N)"],
    ['a.py', "N = config('SEATS', cast=int, default=4)\nprobe(N)"],
    ['a.py', 'class Settings(BaseSettings):\n    seats: int = Field(default=4)\ns = Settings()\nprobe(s.seats)'],
    ['a.go', 'package a\nvar n = getEnvInt("SEATS", 4)\nfunc f() { probe(n) }'],
    ['A.java', 'class A { @Value("${SEATS:4}") int n; void f() { probe(n); } }'],
  ])('%s: %s has a default that an example does not replace', async (path, text) => {
    const [found] = await probe({ [path]: text, '.env.example': 'SEATS=9' });
    expect(found).toMatchObject({ value: 4, override: 'SEATS' });
  });

  it('has no default where other code comes first', () =>
    expectValues({ 'a.js': 'const N = given.seats || process.env.SEATS || 4; probe(N);' }, [undefined]));

  it('reads the file that pydantic is told to load', async () => {
    const options = "model_config = SettingsConfigDict(env_prefix='BUS_', env_file='.env.defaults')";
    const [found] = await probe({
      '.env.defaults': 'BUS_SEATS=9',
      'a.py': `class Settings(BaseSettings):\n    ${options}\n    seats: int = 4\ns = Settings()\nprobe(s.seats)`,
    });
    expect(found).toMatchObject({ value: 9, override: 'BUS_SEATS' });
  });
});

it('Django and Flask give a setting only where their environments agree', () =>
  expectValues(
    {
      'site/settings/base.py': 'SEATS = 4\nDOORS = 2',
      'site/settings/production.py': 'DOORS = 3',
      'site/views.py': 'from django.conf import settings\nprobe(settings.SEATS, settings.DOORS)',
      'web/config.py': 'class Config:\n    STOPS = 7',
      'web/views.py':
        "from flask import current_app\nprobe(current_app.config['STOPS'], current_app.config.get('STOPS', 1))",
    },
    [4, undefined, 7, 7],
  ));

describe('Spring', () => {
  const user = { 'java/A.java': '@RestController class A { @Value("${bus.seats:1}") int n; A() { probe(n); } }' };
  const files = (active) => ({
    ...user,
    'res/application.properties': `bus.seats=4\n${active}`,
    'res/application-city.yml': 'bus:\n  seats: 9',
    'res/application-dev.yml': 'bus:\n  seats: 2',
  });

  it.each([
    ['', 4],
    ['spring.profiles.active=city', 9],
    ['spring.profiles.active=city,dev', 2],
    ['spring.profiles.active=${PROFILE:city}', 9],
    ['spring.profiles.active=other', 4],
    ['spring.profiles.active=all\nspring.profiles.group.all=city', 9],
    ['spring.profiles.active=${PROFILE}', undefined],
    ['spring.profiles.active=${PROFILE:dev}', undefined],
  ])('with %j', (active, expected) => expectValues(files(active), [expected]));

  it('calls an overridden entry dead, and another profile’s unknown', () =>
    expectLiveness(files('spring.profiles.active=city'), {
      'res/application.properties:bus.seats': 'dead',
      'res/application-city.yml:bus.seats': 'live',
      'res/application-dev.yml:bus.seats': 'unknown',
    }));

  it.each([
    ['city', 9],
    ['other', 4],
  ])('reads the documents of one file, with %s active', (active, expected) => {
    const text = `spring.profiles.active: ${active}\nbus.seats: 4\n---\nbus.seats: 9\nspring.config.activate.on-profile: city`;
    return expectValues({ ...user, 'res/application.yml': text }, [expected]);
  });

  it.each([
    ['other.key=5', 1],
    ['bus.seats=${bus.rows}\nbus.rows=${ROWS:6}', 6],
    ['bus.seats=${SEATS}', undefined],
    ['bus.seats=${a}${b}', undefined],
    ['bus.seats=${bus.seats}', undefined],
  ])('follows the placeholders in %j', (text, expected) =>
    expectValues({ ...user, 'res/application.properties': text }, [expected]),
  );

  it('fills the fields of a class of properties, nested ones and records too', () =>
    expectValues(
      {
        'application.yml': 'bus:\n  max-seats: 9\n  door:\n    width: 80\ntram:\n  cars: 3',
        'Bus.java': `@ConfigurationProperties(prefix = "bus") class Bus {
          private int maxSeats = 4; private int wheels = 6; private Door door = new Door();
          int getMaxSeats() { return maxSeats; } void setMaxSeats(int maxSeats) { this.maxSeats = maxSeats; }
          static class Door { private int width = 60; } }`,
        'Tram.java':
          '@ConfigurationProperties("tram") record Tram(int cars, @DefaultValue("2") int poles, int bells) {}',
        'Use.java': `class Use { void f(Bus bus, Tram tram) {
          probe(bus.getMaxSeats(), bus.getWheels(), bus.getDoor().getWidth(), tram.cars(), tram.poles(), tram.bells()); } }`,
      },
      [9, 6, 80, 3, 2, undefined],
    ));
});

describe('.NET', () => {
  const files = (registration) => ({
    'appsettings.json': '{"Bus": {"Seats": 9, "Wheels": 6}}',
    'appsettings.Development.json': '{"Bus": {"Seats": 2, "Doors": 1}}',
    'BusOptions.cs': `class BusOptions { public const string Section = "Bus";
      public int Seats { get; set; } = 4; public int Doors { get; set; } = 3; public int Wheels { get; set; } = 6; }`,
    'Program.cs': registration,
    'Use.cs': `class Use(IOptions<BusOptions> options) { private readonly BusOptions _bus = options.Value;
      void F() { probe(options.Value.Seats, _bus.Doors, _bus.Wheels); } }`,
  });

  it.each([
    'services.Configure<BusOptions>(config.GetSection("Bus"));',
    'services.AddOptions<BusOptions>().Bind(config.GetSection(BusOptions.Section)).ValidateOnStart();',
    'services.AddOptions<BusOptions>().BindConfiguration("Bus");',
    'var bus = config.GetSection("Bus").Get<BusOptions>();',
    'void Add() { var section = config.GetSection("Bus"); services.Configure<BusOptions>(section); } Add();',
  ])('fills options after %s', (registration) => expectValues(files(registration), [9, 3, 6]));

  it('gives only what class and file agree on when no binding is seen', () =>
    expectValues(files(''), [undefined, 3, 6]));

  it('gives up on an option that code sets', () =>
    expectValues(files('services.AddOptions<BusOptions>().BindConfiguration("Bus").Configure(o => o.Seats = 1);'), [
      undefined,
      3,
      6,
    ]));

  it('puts the configured value in place of a field’s own', async () => {
    const index = await indexOf(files('services.AddOptions<BusOptions>().BindConfiguration("Bus");'));
    const [seats] = index.named('Seats');
    expect(index.evaluate(seats.fact.value, seats)).toMatchObject({
      value: 9,
      via: [{ span: { file: 'appsettings.json' } }],
    });
  });

  it('reads single keys, as Production does', () =>
    expectValues(
      {
        'appsettings.json': '{"Bus": {"Seats": 9, "Doors": 2}}',
        'appsettings.Production.json': '{"Bus": {"Doors": 3}}',
        'Program.cs': `probe(config["Bus:Seats"], config.GetValue<int>("Bus:Doors", 1), config["Bus:Roof"] ?? "flat",
          config.GetSection("Bus")["Seats"]);`,
      },
      [9, 3, 'flat', 9],
    ));
});
