import type { Field } from '../../match/field.js';
import { fit, graphemes, startOf } from '../../text/cells.js';
import { joined, type Rich, toned } from '../../text/rich.js';

const LABEL_WIDTH = 9;

/** The end of a long text, which is where the typing is. */
const endOf = (text: string, width: number): string =>
  graphemes(startOf(graphemes(text).reverse().join(''), width))
    .reverse()
    .join('');

function valueFace({ value, values, placeholder = '' }: Field<unknown>, isFocused: boolean): Rich {
  if (values) {
    const at = values.map(String).indexOf(String(value));
    if (!isFocused) return `  ${value}`;
    return joined(
      [
        at > 0 ? toned('accent', '◂') : ' ',
        toned('strong', String(value)),
        at < values.length - 1 ? toned('accent', '▸') : '',
      ],
      ' ',
    );
  }
  const text = isFocused ? endOf(String(value), 15) : String(value);
  return [
    '  ',
    toned(isFocused ? 'strong' : 'plain', text),
    isFocused ? toned('accent', '_') : '',
    toned('muted', text ? '' : placeholder),
  ];
}

/** A row of a form. `typed` shows in place of the value, which it may not be yet. */
export function fieldLine(field: Field<unknown>, isFocused: boolean, typed: string | undefined): Rich {
  return [
    toned('accent', isFocused ? ' ▸ ' : '   '),
    toned(isFocused ? 'accent' : 'muted', fit(field.label, LABEL_WIDTH)),
    valueFace(isFocused && typed !== undefined ? { ...field, value: typed } : field, isFocused),
  ];
}
