import { describe, expect, it } from 'vitest';
import { createOfflineJudge } from '../../src/judge/offline-judge.ts';
import { criterionOf, filesOf, judged, judges, verdictsFor } from '../support/audit.ts';
import { creating, react, refuse } from './projects.ts';

const cart = (markup, ...lines) => react('CartPage', markup, ...lines);
const profile = (markup, ...lines) => react('ProfilePage', markup, ...lines);
const signup = (...lines) =>
  react('LoginPage', '<button onClick={login}>Log in</button>', 'async function login() {', ...lines, '}');
const titled = (message) => creating('task', refuse('!req.body.title', 400, message));

judges('The cart page must show a "Place order" button.', [
  ['met', 'a button', cart('<button onClick={props.order}>Place order</button>')],
  ['incorrect', 'a near label', cart('<button onClick={props.order}>Place my order</button>')],
  ['a gap', 'only in a comment', cart('{/* <button>Place order</button> */}<p>{props.total}</p>')],
  ['not met', 'a heading', cart('<h1>Place order</h1>')],
  ['not met', 'never rendered', cart('{false && <button>Place order</button>}')],
  ['not met', 'on another page', react('AdminPage', '<button onClick={props.order}>Place order</button>')],
  [
    'not met',
    'an unused component',
    {
      ...cart('<p>{props.total}</p>'),
      'src/CartButton.jsx': 'export function CartButton() {\nreturn <button>Place order</button>;\n}',
    },
  ],
  [
    'not met',
    'an unused translation',
    { ...cart('<p>{props.total}</p>'), 'src/locales/en.json': '{ "cart": { "order": "Place order" } }' },
  ],
  [
    'no gap',
    'a translation',
    { ...cart("<button>{t('cart.order')}</button>"), 'src/locales/en.json': '{ "cart": { "order": "Place order" } }' },
  ],
  ['no gap', 'split by markup', cart('<button>Place <b>order</b></button>')],
  ['no gap', 'passed as a property', cart('<Action caption="Place order" />')],
]);

judges('When the cart is empty, the page must display "Nothing here yet".', [
  ['met', 'under that test', cart('{props.cart.length === 0 && <p>Nothing here yet</p>}')],
  ['not met', 'inverted', cart('{props.cart.length > 0 && <p>Nothing here yet</p>}')],
  ['not met', 'always shown', cart('<p>Nothing here yet</p>')],
  [
    'not met',
    'only logged',
    cart('<p>{props.total}</p>', "if (props.cart.length === 0) console.log('Nothing here yet');"),
  ],
]);

judges('When the upload fails, the page must display "Upload failed".', [
  ['not met', 'shown on success', react('UploadPage', '{!props.failed && <p>Upload failed</p>}')],
]);

judges('The cart page must display "3 items in your cart".', [
  ['no gap', 'an interpolated count', cart('<p>{props.count} items in your cart</p>')],
]);

judges('The cart page must not display "Free shipping".', [
  ['not met', 'it is shown', cart('<p>Free shipping</p>')],
  ['no gap', 'it is gone', cart('<p>{props.total}</p>')],
]);

judges('The cart page must hide the "Apply coupon" button.', [
  ['not met', 'it is shown', cart('<button>Apply coupon</button>')],
  ['no gap', 'it is gone', cart('<p>{props.total}</p>')],
]);

judges('Remove the "Apply coupon" button from the cart page.', [
  ['no gap', 'it is gone', cart('<p>{props.total}</p>')],
]);

judges('Users can export the cart by clicking the "Export cart" button.', [
  [
    'not met',
    'a button that only shows a notice',
    cart("<button onClick={() => alert('Coming soon')}>Export cart</button>"),
  ],
]);

judges('When the title is empty, POST /tasks returns the error "Title is required".', [
  ['met', 'that message', titled('Title is required')],
  ['incorrect', 'another message', titled('Please fill in every field')],
  ['not met', 'the message of another check', creating('task', refuse('!req.body.dueDate', 400, 'Title is required'))],
  [
    'no gap',
    'a message built from the field',
    creating(
      'task',
      "for (const field of ['Title']) {",
      'if (!req.body[field]) return res.status(400).json({ error: `${field} is required` });',
      '}',
    ),
  ],
]);

judges('After login, the user is redirected to the dashboard.', [
  ['met', 'a move', signup('await props.signIn();', "navigate('/dashboard');")],
  ['not met', 'another screen', signup('await props.signIn();', "navigate('/settings');")],
  ['not met', 'a screen with a longer name', signup('await props.signIn();', "navigate('/admin/dashboard-settings');")],
  [
    'not met',
    'only on failure',
    signup('try {', 'await props.signIn();', '} catch (error) {', "navigate('/dashboard');", '}'),
  ],
  [
    'not met',
    'only for some',
    signup(
      'const user = await props.signIn();',
      "if (user.isAdmin) navigate('/dashboard');",
      "else navigate('/welcome');",
    ),
  ],
  ['not met', 'a mere link', react('LoginPage', '<a href="/dashboard">Skip</a>')],
]);

judges('The profile page must display the name, email and phone.', [
  ['met', 'all three', profile('<p>{props.name}</p>\n<p>{props.email}</p>\n<p>{props.phone}</p>')],
  ['not met', 'two', profile('<p>{props.name}</p>\n<p>{props.email}</p>')],
  ['not met', 'only captions', profile('<p>Name</p>\n<p>Email</p>\n<p>Phone</p>')],
  [
    'not met',
    'look-alike values',
    profile('<p>{props.company.name}</p>\n<p>{props.emailCount}</p>\n<p>{props.phoneVerified}</p>'),
  ],
]);

judges('The cart button colour must be #1A73E8.', [
  ['met', 'that colour', cart("<button style={{ color: '#1a73e8' }}>Buy</button>")],
  [
    'not met',
    'the colour of another element',
    cart("<h1 style={{ color: '#1a73e8' }}>Cart</h1>\n<button>Buy</button>"),
  ],
]);

it('cites a button with more words before a heading with the very ones', async () => {
  const page = cart('<div><h1>Checkout</h1><button onClick={props.pay}>Go to checkout</button></div>');
  const { reason } = await judged('The cart page must show a "Checkout" button.', page);
  expect(reason).toContain('only part of a longer text');
});

it.each([
  ['Your basket has nothing in it yet', 'found no such text; the nearest is "Your basket has nothing in it yet".'],
  ['Free delivery on Mondays', 'found no such text.'],
])('says what is nearest to a missing text, beside "%s"', async (text, ending) => {
  const { verdict, reason } = await judged('The cart page must show "Basket is empty".', cart(`<p>${text}</p>`));
  expect(verdict).toBe('missing');
  expect(reason).toContain(ending);
});

describe('a quotation in a feature file', () => {
  const page = cart('<div><p>Shaw Assembly Hall</p><p role="alert">Your cart has expired</p></div>');
  const verdictIn = async (file, outcome) => {
    const criterion = {
      ...criterionOf(`When I open the cart page\nThen ${outcome}`),
      source: { file, from: 1, to: 2 },
    };
    return createOfflineJudge({ files: await filesOf(page), skipped: [] }, [criterion]).judge(criterion).judgement
      .verdict;
  };

  it.each([
    ['cart.feature', 'I should see "Shaw Hall"', 'undetermined'],
    ['cart.md', 'I should see "Shaw Hall"', 'incorrect'],
    ['cart.feature', 'I should see the error "Your cart has timed out"', 'undetermined'],
    ['cart.md', 'I should see the error "Your cart has timed out"', 'a gap'],
  ])('%s: %s is %s', async (file, outcome, verdict) => {
    expect(verdictsFor(verdict)).toContain(await verdictIn(file, outcome));
  });
});

judges('When the user clicks "Create Venue", the venue is saved.', [
  ['no gap', 'a notice has its words', react('VenuePage', '<p>Venue was successfully created.</p>')],
]);

judges('The API must answer with the error "Title must be one of the known titles".', [
  ['no gap', "a library puts the field's name before it", titled('must be one of the known titles')],
  ['a gap', 'another message', titled('Title must be one of the first titles')],
]);
