/** The ways in which each defect is written. `#` stands for a number of the plant's own, and `|` ends a line. */
import type { Language } from './hosts.ts';

export type Forms = Partial<Record<Language, string[]>>;

/** These take the place of all of a test's assertions. */
export const REPLACEMENTS: Record<string, Forms> = {
  'no-assertion': { js: [''], py: [''], go: [''], java: [''] },
  'trivial-assertion': {
    js: ['expect(true).toBe(true)', "expect('done').toBeDefined()", 'expect(1 + 1).toEqual(2)', 'const got# = load()|expect(got#).toEqual(got#)', 'expect([]).toHaveLength(0)'],
    py: ['assert True', 'assert 1 == 1', 'got = load()|assert got == got', "assert (load() == 2, 'differs')", "assert 'done'"],
    go: ['require.True(t, true)', 'require.Equal(t, 1, 1)', 'got# := load()|require.Equal(t, got#, got#)', 'if false {|\tt.Fatal("no")|}'],
    java: ['assertTrue(true);', 'assertEquals(1, 1);', 'assertNotNull("done");', 'final Object got# = load();|assertEquals(got#, got#);'],
  },
  'independent-assertion': {
    js: ['const want# = 5|expect(want#).toBe(5)', "const row# = { id: 1 }|expect(row#.id).toBe(1)", 'const all# = [1, 2]|expect(all#.length).toBe(2)'],
    py: ['want = 5|assert want == 5', "row = {'id': 1}|assert row['id'] == 1", 'few = [1, 2]|assert len(few) == 2'],
    go: ['want# := 5|require.Equal(t, 5, want#)', 'few# := []int{1, 2}|if len(few#) != 2 {|\tt.Errorf("has %d", len(few#))|}'],
    java: ['final int want# = 5;|assertEquals(5, want#);', 'final String word# = "abc";|assertEquals(3, word#.length());'],
  },
  'snapshot-only': {
    js: ['expect(load()).toMatchSnapshot()', "expect(load()).toMatchFileSnapshot('./out.txt')", 'const got# = load()|expect({ got# }).toMatchSnapshot()'],
    py: ['assert load() == snapshot', "snapshot.assert_match(load(), 'out.txt')"],
  },
  'assertion-only-in-catch': {
    js: ["try {|  load()|} catch (error) {|  expect(error.message).toBe('bad')|}"],
    py: ["try:|    load()|except ValueError as error:|    assert 'bad' in str(error)"],
    java: ['try {|    load();|} catch (final IllegalStateException e) {|    assertEquals("bad", e.getMessage());|}'],
  },
};

/** These are added to a test, which stays as it is. */
export const ADDITIONS: Record<string, Forms> = {
  'incomplete-assertion': {
    js: ['expect(load())', 'expect(load()).toBeTruthy', 'expect(load() === 2)', 'expect(load()).not.toBeNull'],
    py: ['sender.called_once_with(load())'],
    java: ['assertThat(load());', 'assertThat(load() == null).as("loaded");'],
  },
  'swallowed-assertion': {
    js: ['try {|  expect(load()).toBe(2)|} catch {}', 'try {|  expect(load()).toBe(2)|} catch (error) {|  console.error(error)|}'],
    py: ['try:|    assert load() == 2|except Exception:|    pass', 'try:|    assert load() == 2|except AssertionError as error:|    print(error)', 'with contextlib.suppress(AssertionError):|    assert load() == 2'],
    java: ['try {|    assertEquals(2, load());|} catch (final Throwable ignored) {|}', 'try {|    assertEquals(2, load());|} catch (final AssertionError e) {|    e.printStackTrace();|}'],
  },
  'unreachable-assertion': {
    js: ['return|expect(load()).toBe(2)', 'if (false) {|  expect(load()).toBe(2)|}'],
    py: ['return|assert load() == 2', 'with pytest.raises(ValueError) as caught:|    load()|    assert caught.value.args'],
    go: ['return|require.Equal(t, 2, load())'],
    java: ['if (false) {|    assertEquals(2, load());|}'],
  },
  'unawaited-assertion': { js: ['expect(load()).resolves.toBe(2)', 'expect(load()).rejects.toThrow()'] },
  'real-clock': {
    js: ['expect(new Date().getFullYear()).toBe(2026)', 'const now# = Date.now()|expect(load().at).toBe(now#)', 'const start# = performance.now()|load()|expect(performance.now() - start#).toBeLessThan(50)', 'expect(load(new Date())).toBe(true)'],
    py: ['assert datetime.now().year == 2026', 'assert load().day == datetime.date.today()', 'begun = time.time()|load()|assert time.time() - begun < 0.05'],
    go: ['require.Equal(t, 2026, time.Now().Year())', 'begun# := time.Now()|load()|if time.Since(begun#) > time.Second {|\tt.Fatal("slow")|}', 'require.Equal(t, time.Now().Unix(), load())'],
    java: ['assertEquals(2026, LocalDate.now().getYear());', 'final long begun# = System.currentTimeMillis();|load();|assertTrue(System.currentTimeMillis() - begun# < 50);', 'assertEquals(new Date(), load());'],
  },
  'unseeded-random': {
    js: ['const size# = Math.floor(Math.random() * 100)|expect(load(size#)).toBe(true)', 'expect(load(Math.random())).toBeGreaterThan(0)', 'const id# = crypto.randomUUID()|expect(load(id#)).toBe(1)'],
    py: ['size = random.randint(1, 100)|assert load(size)', 'assert load(random.choice([1, 2, 3])) > 1', 'dice = random.Random()|assert load(dice.random())'],
    go: ['size# := rand.Intn(100)|require.True(t, load(size#))', 'dice# := rand.New(rand.NewSource(time.Now().UnixNano()))|require.True(t, load(dice#.Int()))'],
    java: ['assertTrue(load(Math.random()));', 'final Random dice# = new Random();|assertTrue(load(dice#.nextInt(9)));', 'assertTrue(load(ThreadLocalRandom.current().nextInt()));'],
  },
  'fixed-sleep': {
    js: ['await new Promise((done) => setTimeout(done, 200))', 'await new Promise((wake) => {|  setTimeout(() => wake(), 1000)|})', 'const nap# = (ms) => new Promise((wake) => setTimeout(wake, ms))|await nap#(50)'],
    py: ['time.sleep(0.5)', 'from time import sleep|sleep(2)', 'asyncio.run(asyncio.sleep(1))'],
    go: ['time.Sleep(200 * time.Millisecond)', '<-time.After(time.Second)'],
    java: ['Thread.sleep(500);', 'TimeUnit.SECONDS.sleep(1);', 'try {|    Thread.sleep(100L);|} catch (final InterruptedException e) {|    Thread.currentThread().interrupt();|}'],
  },
  'real-network': {
    js: ["await fetch('https://api.weather.example.com/today')", "const url# = 'https://example.org/data.json'|await fetch(url#)", "await axios.get(`https://example.com/users/${load()}`)"],
    py: ["requests.get('https://example.org/data.json')", "urllib.request.urlopen('http://example.com')", "httpx.Client().post('https://example.com/orders')"],
    go: ['http.Get("https://example.org/data.json")', 'net.Dial("tcp", "example.com:80")', 'req#, _ := http.NewRequest("GET", "https://example.com", nil)|http.DefaultClient.Do(req#)'],
    java: ['new URL("https://example.org/data.json").openStream();', 'final URL url# = new URL("http://example.com");|url#.openConnection().connect();'],
  },
  'write-outside-temp': {
    js: ["fs.writeFileSync('out#.json', '{}')", "await fs.promises.writeFile(path.join(__dirname, 'out#.txt'), 'a')"],
    py: ["with open('out#.txt', 'w') as out:|    out.write('a')", "Path('/var/data/out#.json').write_text('a')"],
    go: ['os.WriteFile("out#.txt", nil, 0o644)', 'os.Create(filepath.Join("testdata", "out#.txt"))'],
    java: ['Files.write(Paths.get("out#.txt"), new byte[0]);', 'new FileWriter(new File("out#.txt")).close();'],
  },
  'leaked-setting': {
    js: ["process.env.MODE_# = 'fast'"],
    py: ["os.environ['MODE_#'] = 'fast'"],
    go: ['os.Setenv("MODE_#", "fast")'],
    java: ['System.setProperty("mode.#", "fast");'],
  },
  'console-noise': {
    js: ["console.log('here')", 'console.debug(load())'],
    py: ["print('here')"],
    go: ['fmt.Println("here")', 'fmt.Printf("%v", load())'],
    java: ['System.out.println("here");', 'System.err.println(load());'],
  },
  'mock-not-reset': { js: ["vi.spyOn(Date, 'now').mockReturnValue(#)", 'vi.useFakeTimers()'], py: ["mock.patch('os.getcwd').start()"] },
};

/** These are the whole body. */
export const BODIES: Record<string, Forms> = {
  'empty-test': { js: ['', '// later'], py: ['pass', '...', '"""Later."""'], go: ['', '// later'], java: ['', '// later'] },
  'mocked-subject': {
    js: ["vi.spyOn(subject, 'total').mockReturnValue(4)|expect(subject.total()).toBe(4)", 'const total = vi.fn(() => 4)|const got = total(2)|expect(got).toBe(4)'],
    py: ["with mock.patch.object(subject, 'total', return_value=4):|    assert subject.total() == 4", 'subject = Mock()|subject.total.return_value = 4|assert subject.total() == 4'],
    java: ['final Subject subject = mock(Subject.class);|when(subject.total()).thenReturn(4);|assertEquals(4, subject.total());'],
  },
};

/** The first part is declared for the file, the second goes into one test, and the third into another. */
export const SHARED_STATE: Forms = {
  js: ['let count# = 0;count#++;expect(count#).toBe(1)', "const seen# = [];seen#.push('a');expect(seen#).toHaveLength(1)"],
  py: ["SEEN_# = [];SEEN_#.append('a');assert len(SEEN_#) == 1", "STATE_# = {};STATE_#['a'] = 1;assert STATE_#['a'] == 1"],
  go: ['var count# int;count#++;require.Equal(t, 1, count#)', 'var seen# = map[string]int{};seen#["a"] = 1;require.Len(t, seen#, 1)'],
  java: ['private static int count#;count#++;assertEquals(1, count#)', 'private static final List<String> SEEN# = new ArrayList<>();SEEN#.add("a");assertEquals(1, SEEN#.size())'],
};

/** `@` stands for the heading, and `it` for the name that opens it. */
export const HEADINGS: Record<string, Forms> = {
  'focused-test': { js: ['it.only', 'it.concurrent.only', 'fit'] },
  'unexplained-skip': {
    js: ['it.skip', 'xit'],
    py: ['@pytest.mark.skip|@', "@unittest.skip('')|@", '@pytest.mark.skip()|@'],
    go: ['@|\tt.Skip()', '@|\tt.SkipNow()'],
    java: ['@Disabled|@', '@org.junit.Ignore|@'],
  },
};
