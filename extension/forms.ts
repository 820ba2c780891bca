// Runs in the page. Frameworks copy what is typed into a field's attributes, so leaving out its value is not enough.

const UNTYPED = new Set(['button', 'submit', 'reset', 'image', 'radio', 'checkbox']);
const KEPT_ATTRIBUTES = new Set(['type', 'name', 'id', 'class', 'placeholder', 'disabled', 'hidden']);
const CHOICES = 'option, input[type=radio]';
/** Such as a birthday or a card's expiry. */
const AUTOFILLED = ':is(select, input)[autocomplete]:not([autocomplete=off], [autocomplete=on])';

function isTyped(field: Element): field is HTMLInputElement | HTMLTextAreaElement {
  return field.matches('input, textarea') && !UNTYPED.has((field as HTMLInputElement).type);
}

/** A form with more than a quantity typed into it counts as personal, so the choices in its menus are not sent. */
function isPersonal(form: HTMLFormElement): boolean {
  return [...form.querySelectorAll('input, textarea')].some(
    (field) => isTyped(field) && !/^(?:hidden|search)$/.test(field.type) && !/^\d{0,3}$/.test(field.value),
  );
}

/** Markup holds only a menu's first choice, but the price shown is for the current one, so that is written into the copy. */
export function copyChoices(copy: Element): void {
  const copies = copy.querySelectorAll(CHOICES);
  const personal = new Set<HTMLFormElement | null>([...document.querySelectorAll('form')].filter(isPersonal));
  for (const [index, choice] of document.querySelectorAll<HTMLInputElement>(CHOICES).entries()) {
    if (personal.has(choice.form) || choice.closest(AUTOFILLED)) continue;
    copies[index]!.toggleAttribute(
      choice.matches('option') ? 'selected' : 'checked',
      choice.matches(':checked'),
    );
  }
}

/** Hidden fields go too, as they hold copies of what is typed, and the session's tokens. */
export function removeTyped(copy: Element): void {
  for (const field of [...copy.querySelectorAll('input, textarea')].filter(isTyped)) {
    for (const name of field.getAttributeNames()) if (!KEPT_ATTRIBUTES.has(name)) field.removeAttribute(name);
    field.replaceChildren();
  }
  for (const editor of copy.querySelectorAll(
    '[contenteditable]:not([contenteditable=false]), [role=textbox]',
  ))
    editor.replaceChildren();
}
