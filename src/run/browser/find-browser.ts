import { accessSync, constants, statSync } from 'node:fs';
import { attempt } from '../../base/errors.ts';
import { isAbsolute, join, resolve } from '../../base/paths.ts';

export interface Machine {
  env: Readonly<Record<string, string | undefined>>;
  platform: string;
}

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];

function isProgram(location: string): boolean {
  const found = attempt(() => {
    accessSync(location, constants.X_OK);
    return statSync(location).isFile();
  });
  return found === true;
}

/** A relative entry would name a program in the project that is being checked, so it is passed over. */
export function foldersOnPath({ env, platform }: Machine): string[] {
  return (env.PATH ?? env.Path ?? '').split(platform === 'win32' ? ';' : ':').filter((folder) => isAbsolute(folder));
}

export function onPath(command: string, machine: Machine): string | undefined {
  const name = machine.platform === 'win32' ? `${command.replace(/\.exe$/, '')}.exe` : command;
  return foldersOnPath(machine)
    .map((folder) => join(folder, name))
    .find(isProgram);
}

function usualPlaces({ env, platform }: Machine): string[] {
  if (platform === 'darwin') {
    const folders = ['/Applications', ...(env.HOME ? [join(env.HOME, 'Applications')] : [])];
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
      folders.map((folder) => join(folder, `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  if (platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter((each) => each !== undefined);
    const programs = [
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ];
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  return ['/snap/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

/** Where SPECPROOF_BROWSER is set, no other browser will do. */
export function findBrowser(machine: Machine): string | undefined {
  const named = machine.env.SPECPROOF_BROWSER;
  if (named) return /[\\/]/.test(named) ? [resolve(named)].find(isProgram) : onPath(named, machine);
  return COMMANDS.map((command) => onPath(command, machine)).find(Boolean) ?? usualPlaces(machine).find(isProgram);
}
