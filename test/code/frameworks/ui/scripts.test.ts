import { describe, expect, it } from 'vitest';
import { uiOf } from '../../../support/ui.ts';

describe('routers', () => {
  it('joins nested React routes and looks through their guards', async () => {
    const { screens, navigations } = await uiOf(
      'src/App.tsx',
      `import { Route, useNavigate } from 'react-router-dom';
      export function App() {
        const navigate = useNavigate();
        function leave() { navigate('/gate'); }
        return <Route path="/hives">
          <Route index element={<Hives onBack={() => navigate(-1)} />} />
          <Route path=":id" element={<Guard><Hive /></Guard>} />
          <Route path="/old" element={<Navigate to="/hives" />} />
          <button onClick={leave}>Leave</button>
        </Route>;
      }`,
    );
    expect(screens).toEqual(['/hives Hives', '/hives/:id Hive', '/old -> /hives']);
    expect(navigations).toEqual(['/gate <- Leave', '/hives']);
  });

  it.each([
    ['src/app/app.routes.ts', '@angular/router', ['/hives/new NewHive', '/ -> hives']],
    ['src/app/bees/bees.routes.ts', '@angular/router', ['hives/new NewHive', ' -> hives']],
    ['src/router.ts', 'vue-router', ['/hives/new NewHive']],
    ['src/files.ts', 'node:fs', []],
  ])('reads the table in %s', async (path, module, screens) => {
    const table =
      "[{ path: 'hives', children: [{ path: 'new', component: NewHive }] }, { path: '', redirectTo: 'hives' }]";
    expect((await uiOf(path, `import '${module}'; export const routes = ${table};`)).screens).toEqual(screens);
  });

  it.each([
    ['@angular/router', "this.router.navigate(['/hives', id])", ['/hives/{}']],
    ['vue-router', "router.push({ name: 'hive' })", ['hive']],
    ['next/navigation', "router.replace('/hives')", ['/hives']],
    ['@react-navigation/native', "props.navigation.navigate('Hive')", ['Hive']],
    ['vue-router', "stack.push('/hives')", []],
    ['express', "router.push('/hives')", []],
  ])('with %s reads %s', async (module, call, navigations) => {
    expect((await uiOf('src/go.ts', `import '${module}'; ${call};`)).navigations).toEqual(navigations);
  });

  it.each([
    ['src/app/(farm)/hives/[id]/page.tsx', 'react', ['/hives/:id Page']],
    ['app/page.tsx', 'react', ['/ Page']],
    ['pages/hives/index.tsx', 'next/head', ['/hives Page']],
    ['app/(tabs)/honey.tsx', 'react-native', ['/honey Page']],
    ['app/_layout.tsx', 'expo-router', []],
    ['app/components/Frame.tsx', 'react-native', []],
    ['src/pages/Hives.tsx', 'react', []],
  ])('takes the route of %s from its place', async (path, module, screens) => {
    expect((await uiOf(path, `import '${module}'; export default function Page() {}`)).screens).toEqual(screens);
  });

  it('reads React Navigation, whose screens have components', async () => {
    const { screens, labels, navigations } = await uiOf(
      'App.tsx',
      `export const App = ({ navigation }) => <>
        <Stack.Screen name="Hive" component={HiveScreen} options={{ title: 'One hive' }} />
        <Stack.Screen name="unwritten" />
        <Button title="Inspect" onPress={() => navigation.navigate('Hive')} />
      </>;`,
    );
    expect(screens).toEqual(['Hive HiveScreen']);
    expect(labels).toEqual(['heading: One hive', 'button: Inspect']);
    expect(navigations).toEqual(['Hive <- Inspect']);
  });
});

describe('notices and the DOM', () => {
  it.each([
    ["toast.error('Swarm lost')", ['message: Swarm lost']],
    ["toast({ title: 'Saved', variant: 'Quiet' })", ['message: Saved']],
    ["Alert.alert('Smoke', 'Light it?', [{ text: 'Yes' }])", ['message: Smoke', 'message: Light it?', 'button: Yes']],
    ["showMessage('error', 'No queen')", ['message: No queen']],
    ["saveButton.textContent = 'Saving'", ['button: Saving']],
    ["document.getElementById('error').innerText = 'No queen'", ['message: No queen']],
    ["$('#count').text('None yet')", ['text: None yet']],
    ["logger.error('Swarm lost'); metrics.alert('Swarm lost')", []],
    ["document.body.className = 'Dark theme'", []],
  ])('reads %s', async (code, labels) => {
    expect((await uiOf('hive.js', code)).labels).toEqual(labels);
  });

  it('follows the location, but not a field of that name', async () => {
    const { navigations } = await uiOf(
      'hive.js',
      "window.location.href = '/a'; location.replace('/b'); hive.location = 'Orchard';",
    );
    expect(navigations).toEqual(['/a', '/b']);
  });

  it('reads the markup in a string, at its lines', async () => {
    const { lines, outline } = await uiOf(
      'hive.js',
      [
        'list.innerHTML = `',
        '<h3>Hive ${number(',
        'hive)}</h3>',
        '<!-- <p>Old</p> -->',
        '<button onclick="feed(${id})">Feed</button>`;',
      ].join('\n'),
    );
    expect(lines).toEqual(['2: Hive {}', '5: Feed']);
    expect(outline.definitions[0].references).toEqual(expect.arrayContaining(['number', 'feed', 'id']));
  });
});
