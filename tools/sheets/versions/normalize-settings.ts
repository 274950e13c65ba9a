import { attribute, replaceElements } from '../xlsx/xml.ts';

const START_TAG = /<((?:\w+:)?(?:dataValidation|cfRule|definedName))((?:\s+[\w:]+="[^"]*")*)/g;
const DEFAULT = /="(0|false|)"$|^(errorStyle="stop"|operator="between"|imeMode="noControl"|type="none")$/;

/** A second formula counts only as the upper end of a range of values. */
const hasSecondFormula = (validation: string): boolean =>
  !/^(list|custom)$/.test(attribute(validation, 'type') ?? '') &&
  /between/i.test(attribute(validation, 'operator') ?? 'between');

/** Writes a rule or a named range in one way. Programs differ in the order of attributes and in which defaults they write. */
export function normalizeSettings(xml: string): string {
  const used = replaceElements(xml, 'dataValidation', (validation) =>
    hasSecondFormula(validation) ? validation : replaceElements(validation, 'formula2', () => ''),
  );
  return used.replace(START_TAG, (_, name: string, written: string) => {
    // This one is on by default, in the only kind of rule that reads it.
    const isBelowAverage =
      written.includes('type="aboveAverage"') && /aboveAverage="(0|false)"/.test(written);
    const settings = (written.match(/[\w:]+="[^"]*"/g) ?? [])
      .filter((setting) => !DEFAULT.test(setting) && !setting.startsWith('aboveAverage='))
      .map((setting) => setting.replace('="true"', '="1"'));
    return [`<${name}`, ...settings.sort(), ...(isBelowAverage ? ['aboveAverage="0"'] : [])].join(' ');
  });
}
