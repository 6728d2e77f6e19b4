import { describe, it } from 'vitest';
import { expectLiveness } from './support.ts';

describe('Dart', () => {
  it('follows a generated provider to its source', () =>
    expectLiveness(
      {
        'lib/main.dart': 'void main() { ref.read(cartProvider.notifier).add(); ref.watch(totalProvider); }',
        'lib/cart.dart': `
          @riverpod class CartNotifier extends _$CartNotifier { void add() {} void empty() {} }
          @riverpod int total(Ref ref) => 1;
          int cart() => 2;`,
      },
      { add: 'live', total: 'live', empty: 'dead', cart: 'dead' },
    ));

  it('does not take an override for a use of its class', () =>
    expectLiveness(
      {
        'lib/main.dart': `void main() => runApp(Shown());
          class Shown extends StatelessWidget { @override Widget build(c) => Text(Sum()('a'.twice)); }
          class Spare extends StatelessWidget { @override Widget build(c) => Text(''); }
          class Sum { String call(String a) => a; }
          extension on String { String get twice => this; String get thrice => this; }`,
      },
      { 'Shown.build': 'live', call: 'live', twice: 'live', Spare: 'dead', thrice: 'dead' },
    ));

  it('keeps a member that live code calls on a type that only may be in use', () =>
    expectLiveness(
      { 'lib/main.dart': 'void main() { found().go(); }\n@Registered() class Job { void go() {} void stop() {} }' },
      { go: 'unknown', stop: 'dead' },
    ));
});

describe('Kotlin', () => {
  it('takes the imported one of two namesakes', () =>
    expectLiveness(
      {
        'app/main/Main.kt': 'import com.app.list.Screen\nfun main() { Screen() }',
        'app/main/Old.kt': 'fun Screen() {}',
        'com/app/list/Screen.kt': 'fun Screen() {}',
      },
      { 'com/app/list/Screen.kt:Screen': 'live', 'app/main/Old.kt:Screen': 'unknown' },
    ));

  it('follows operators, overrides, extension properties and each platform', () =>
    expectLiveness(
      {
        'common/Main.kt': `
fun main() { Load()(); Fast().run(); platform(); context().store }
expect fun platform(): String
class Load { operator fun invoke() {}; fun spare() {} }
abstract class Job { fun run() { step() }; abstract fun step() }
class Fast : Job() { override fun step() {} }`,
        'android/Platform.kt': 'actual fun platform() = "a"\nval Context.store by stored("s")',
      },
      {
        invoke: 'live',
        'Fast.step': 'live',
        'android/Platform.kt:platform': 'live',
        store: 'live',
        spare: 'dead',
      },
    ));

  it('does not call dead what a variable of the same name hides', () =>
    expectLiveness({ 'Main.kt': 'fun main() {\n val total = total()\n}\nfun total() = 1' }, { total: 'unknown' }));

  it('knows a library base that has the name of its heir', () =>
    expectLiveness(
      { 'Main.kt': 'fun main() { show(Home) }\ninterface Tab : lib.Tab\nobject Home : Tab { override fun draw() {} }' },
      { draw: 'live' },
    ));
});

describe('Swift', () => {
  it('joins a type with its extensions', () =>
    expectLiveness(
      {
        'App.swift': `@main struct Shop: App { var body: some Scene { show(Cart(), Table()) } }
          protocol Priced { func price() -> Int }
          func show(_ item: Priced, _ table: Table) { item.price() }`,
        'Models/Cart.swift': 'struct Cart { func price() -> Int { 1 }\n func tax() -> Int { 2 } }\nclass Table {}',
        'More.swift': 'extension Cart: Priced {}\nextension Table: UITableViewDelegate { func tableView() {} }',
      },
      { 'Cart.price': 'live', tableView: 'live', tax: 'dead' },
    ));

  it('lets no library call the methods of a view or a model', () =>
    expectLiveness(
      {
        'App.swift': `@main struct Shop: App { var body: some Scene { Home().padded() } }
          struct Home: View { var body: some View { Text("a").tint(.brand) }\n func spare() {} }
          struct Unused: View { @State var on = false\n var body: some View { Text("b") } }
          extension View { func padded() -> some View { self } }
          extension Color { static let brand = Color.red }`,
      },
      { 'Home.body': 'live', padded: 'live', brand: 'unknown', spare: 'dead', Unused: 'dead' },
    ));
});

describe('Ruby and PHP', () => {
  it('follows a symbol to a method, and calls nothing dead', () =>
    expectLiveness(
      {
        'app/controllers/carts_controller.rb': 'class CartsController\n def show = Cart.first\nend',
        'app/models/cart.rb': 'class Cart\n validate :fits\n def fits; end\n def spare; end\nend',
        'routes/web.php': "<?php Route::get('/', fn () => Page::draw());",
        'app/Page.php': '<?php class Page { static function draw() {} function other() {} }',
      },
      { fits: 'live', spare: 'unknown', draw: 'live', other: 'unknown' },
    ));
});
