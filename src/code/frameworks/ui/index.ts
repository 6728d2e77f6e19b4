import type { Framework } from '../framework.ts';
import { angularRouter } from './angular-router.ts';
import { blazor } from './blazor.ts';
import { androidNotices, compose } from './compose.ts';
import { dom } from './dom.ts';
import { filePages, fileRouterCalls } from './file-routers.ts';
import { flutter } from './flutter.ts';
import { markup } from './markup.ts';
import { notices } from './notices.ts';
import { reactNavigation } from './react-navigation.ts';
import { reactRouter } from './react-router.ts';
import { swiftUi } from './swiftui.ts';
import { vueRouter } from './vue-router.ts';

export const UI_FRAMEWORKS: readonly Framework[] = [
  markup,
  notices,
  dom,
  reactRouter,
  reactNavigation,
  filePages,
  fileRouterCalls,
  angularRouter,
  vueRouter,
  blazor,
  flutter,
  compose,
  androidNotices,
  swiftUi,
];
