// The rules of the "in body" insertion mode for forms and their controls.
import { NONE } from '../../tree/layout.ts';
import type { TreeBuilder } from '../builder.ts';
import { SCOPE } from '../categories.ts';
import { Tag } from '../tags.ts';

export function openForm(builder: TreeBuilder): void {
  const { isInTemplate } = builder;
  if (builder.form !== NONE && !isInTemplate) return;
  builder.open.closeParagraph();
  const form = builder.insertElement();
  if (!isInTemplate) builder.form = form;
}

export function closeForm(builder: TreeBuilder): void {
  const { open, form } = builder;
  if (builder.isInTemplate) return void open.close(Tag.form, SCOPE);
  builder.form = NONE;
  if (form !== NONE) builder.report?.tagUsed();
  const position = open.positionOf(form);
  if (position === NONE || !open.isInScope(position, SCOPE)) return;
  open.popImplied();
  open.remove(position);
}

export function openButton(builder: TreeBuilder): void {
  builder.open.close(Tag.button, SCOPE);
  builder.reopenFormatting();
  builder.insertElement();
  builder.framesetOk = false;
}

export function isHiddenInput({ token, draft }: TreeBuilder): boolean {
  return /^hidden$/i.test(token.attribute(draft, 'type') ?? '');
}

export function insertInput(builder: TreeBuilder): void {
  if (builder.contextTag === Tag.select) return;
  builder.open.close(Tag.select, SCOPE);
  builder.reopenFormatting();
  builder.insertLeaf();
  if (builder.framesetOk && !isHiddenInput(builder)) builder.framesetOk = false;
}

export function openSelect(builder: TreeBuilder): void {
  if (builder.contextTag === Tag.select || builder.open.close(Tag.select, SCOPE)) return;
  builder.reopenFormatting();
  builder.insertElement();
  builder.framesetOk = false;
}

/** For <option> and <optgroup>. */
export function openOption(builder: TreeBuilder): void {
  const { open, draft } = builder;
  const isOption = builder.token.tag === Tag.option;
  const select = open.find(Tag.select, SCOPE);
  if (select !== NONE) open.popImplied(isOption ? Tag.optgroup : undefined);
  else if (open.currentTag === Tag.option) open.pop();
  builder.reopenFormatting();
  const option = builder.insertElement();

  const mirror = isOption && select !== NONE ? builder.mirrors.get(open.nodes[select]!) : undefined;
  if (!mirror) return;
  const isDefault = mirror.option === NONE && draft.attributeOf(option, 'disabled') === undefined;
  if (isDefault || draft.attributeOf(option, 'selected') !== undefined) mirror.option = option;
}

export function openSelectedContent(builder: TreeBuilder): void {
  const { open, mirrors } = builder;
  const select = open.nodes[open.find(Tag.select, SCOPE)];
  builder.reopenFormatting();
  const target = builder.insertElement();
  if (select !== undefined && !mirrors.has(select)) mirrors.set(select, { target, option: NONE });
}

/** A <selectedcontent> element holds a copy of what its selected option holds. */
export function mirrorSelectedOptions(builder: TreeBuilder): void {
  const { draft } = builder;
  for (const [select, { target, option }] of builder.mirrors) {
    if (option === NONE || !builder.mayCopy || draft.attributeOf(select, 'multiple') !== undefined) continue;
    builder.copyCount += draft.copyChildren(option, target);
  }
}
