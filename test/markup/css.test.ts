import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseStyle } from '../../src/markup/css.ts';
import { parse } from '../../src/markup/index.ts';
import { readSheetRules } from '../../src/reader/page/visibility.ts';
import { importsOf, inertCss } from '../../src/tracker/workbench/inert-css.ts';
import { open } from '../reader/page/open.ts';

describe('a style attribute', () => {
  const markup = (style: string) => `<div><p><b style="${style}">text</b></div>`;
  const nodeWith = (style: string) => open(markup(style)).tree.byTag('b')[0]!;

  test.for([
    ['display : none', true],
    ['DISPLAY:\n  NONE', true],
    ['color:red;/* why */display:/* so */none /* now */ ! important', true],
    [String.raw`d\69splay: n\6f ne`, true],
    ['display:none!important;display:block', true],
    ['display:none;display:block', false],
    ['/* display:none */ color:red', false],
    ["content:'; display:none'", false],
    ['background:url(a;display:none)', false],
    ['--display:none', false],
    ['display:nonexistent', false],
  ] as const)('“%s” hides: %s', ([style, isHidden]) => {
    expect(parse(markup(style)).toText()).toBe(isHidden ? '' : 'text');
    expect(nodeWith(style).hiddenBy !== undefined).toBe(isHidden);
  });

  test.for([
    ['text-decoration : underline LINE-THROUGH', true],
    ['-webkit-text-decoration-line:line-through', true],
    ['text-decoration:line-through;text-decoration:none', false],
    ['/* text-decoration:line-through */', false],
    ['background:url(counter-strike.png)', false],
  ] as const)('“%s” strikes through: %s', ([style, isStruck]) => {
    expect(nodeWith(style).isStruck).toBe(isStruck);
  });

  test('gives its values without those of nested rules', () => {
    const style = parseStyle('LEFT : 10PX; a:hover { left: 0; top: 0 } width: calc(1px + (2px))');
    expect(Object.fromEntries(style)).toEqual({ left: '10px', width: 'calc(1px + (2px))' });
  });
});

describe('a style sheet', () => {
  function namesIn(css: string, effect: 'hidden' | 'struck') {
    const { classes, ids } = readSheetRules(parse(`<style>${css}</style>`))[effect];
    return [...classes, ...[...ids].map((id) => `#${id}`)].join(' ');
  }

  test.for([
    ['.a, span.b, #c, .d .e, .f:hover, [class~=g] { display : none }', 'a b #c'],
    ['/* old */ .a { display: none }', 'a'],
    ['<!-- .a { display: none } -->', 'a'],
    ['@charset "utf-8"; .a { display: none', 'a'],
    ['/* .x {} .a { display: none } */', ''],
    ['.a { content: "display:none" }', ''],
    ['.a { content: "}"; display: none }', 'a'],
    [String.raw`.md\:gone, .\31 0 { display: none }`, 'md:gone 10'],
    ['p:not(.a, .b, .c) { display: none }', ''],
    ['.a { display: none; display: flex }', ''],
    ['.a { .b { color: red } .c { display: none } }', ''],
    ['@layer base { @layer inner { .a { display: none } } .b { display: none } }', 'a b'],
    ['@container (width < 9em) { .x {} .a { display: none } } .b { display: none }', 'b'],
    [
      '@MEDIA print { @supports (a: b) { .x { content: "}" } } .a { display: none } } .b { display: none }',
      'b',
    ],
    ['/* @media */ .a { display: none }', 'a'],
  ])('“%s” hides “%s”', ([css, names]) => {
    expect(namesIn(css!, 'hidden')).toBe(names);
  });

  test.for([
    ['@media (min-width: 9em) { .a { text-decoration: line-through } }', 'a'],
    ['@media print { .x {} .a { text-decoration: line-through } }', ''],
    ['.a { /* text-decoration: line-through */ }', ''],
    ['.a { background: url(line-through.png) }', ''],
  ])('“%s” strikes through “%s”', ([css, names]) => {
    expect(namesIn(css!, 'struck')).toBe(names);
  });
});

describe('CSS in a preview', () => {
  test.for([
    [String.raw`a{background:\75rl(x.png)}`, 'a{background:none}'],
    ['a{background:url("x).png") red}', 'a{background:none red}'],
    ['a{background:-webkit-image-set("x" 1x,url(y) 2x)}b{}', 'a{background:none}b{}'],
    [String.raw`@\69mport "x;y";a{}`, ' a{}'],
    ['@font-face{font-family:"}";src:url(x)}a{}', ' a{}'],
    ['a{color:u/* */rl(x)}', 'a{color:u/**/rl(x)}'],
    ['a{content:"</style>"}', String.raw`a{content:"\3c /style>"}`],
  ])('“%s” becomes “%s”', ([css, inert]) => {
    expect(inertCss(css!)).toBe(inert);
  });

  test.for([
    'a{content:"/*"}b{content:"*/ url(x) @import"}',
    `a{fill:url(#b);background:url( "data:image/svg+xml,url(x)" )}`,
  ])('“%s” stays', (css) => {
    expect(inertCss(css)).toBe(css);
  });

  test('imports are found in each spelling, and nowhere else', () => {
    const css = String.raw`@import/**/'a\2e css' print; @IMPORT url( b.css ); @import url("c.css");
      /* @import "d.css"; */ a { content: '@import "e.css"' }`;
    expect(importsOf(css)).toEqual(['a.css', 'b.css', 'c.css']);
  });

  test('whatever it was, it imports nothing and opens no tag', async () => {
    const parts = fc.constantFrom(
      ...String.raw`@import @font-face url( ( ) { } ; " ' \ /* */ <!-- </style x`.split(' '),
      ' ',
    );
    await fc.assert(
      fc.property(fc.array(parts, { maxLength: 15 }), (pieces) => {
        const inert = inertCss(pieces.join(''));
        expect(importsOf(inert)).toEqual([]);
        expect(inert).not.toMatch(/<[a-z/!]/);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
