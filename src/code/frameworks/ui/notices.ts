/** Toasts, alerts and snack bars that scripts raise. */
import { type CallNode, pathOf } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { entryOf, textIn } from './common/nodes.ts';
import { addLabel, SCRIPT_LANGUAGES } from './common/record.ts';

const NOTICE = [
  /^(?:window\.)?(?:alert|confirm|prompt)$|^(?:Alert\.alert|Swal\.fire|swal|addToast|enqueueSnackbar|ElMessage)$|\.setCustomValidity$/,
  /(?:^|\.)(?:show|display)(?:Toast|Alert|Snack[bB]ar|Notification|Message|Error|Success|Warning)(?:Message)?$/,
  /(?:^|\.)[$_]?(?:toast\w*|snack\w*|message|notification|ElMessage)\.(?:success|error|info|warn|warning|loading|show|open)$|^toast$/i,
];
const TEXT_KEYS = ['title', 'description', 'message', 'text', 'text1', 'text2', 'content'];
/** What follows the message in these is more text for the user; in others it is a level or an option. */
const TAKES_TITLE = /^(?:Alert\.alert|Swal\.fire|swal)$|toastr\./;
const LEVEL_OR_ID = /^[#.]?[a-z][\w-]*$/;

function addNotice(call: CallNode, visit: Visit): void {
  const path = pathOf(call.callee);
  if (!NOTICE.some((pattern) => pattern.test(path))) return;
  // A project's own helper may take a level or an element's id before the message.
  const texts = call.args.filter((arg) => !LEVEL_OR_ID.test(textIn(arg) ?? ''));
  const written = texts.filter(({ kind }) => kind === 'text' || kind === 'template');
  const shown = TAKES_TITLE.test(path)
    ? texts.slice(0, 2)
    : (/show|display/.test(path) && written.length > 0 ? written : texts).slice(0, 1);
  for (const arg of shown) addLabel(arg, 'message', path, visit);
  for (const key of TEXT_KEYS)
    for (const arg of call.args.slice(0, 2)) addLabel(entryOf(arg, key), 'message', path, visit);
  const buttons = call.args.find((arg) => arg.kind === 'list');
  for (const button of buttons?.items ?? []) addLabel(entryOf(button, 'text'), 'button', path, visit);
}

export const notices: Framework = {
  name: 'notices',
  languages: SCRIPT_LANGUAGES,
  appliesTo:
    /toast|snack|alert|swal|confirm\(|prompt\(|(?:show|display)[A-Z]|message\.|notification\.|setCustomValidity/i,
  on: { call: addNotice },
};
