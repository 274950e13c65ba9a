import { refuse } from '../../io/faults.ts';
import type { Grid } from '../../sheets/grid.ts';
import { isBroken, locationIn, textAt, type Cell } from '../../sheets/sheet.ts';

// If a row of groups such as `cs,s` were read as a record or a comment, the server's columns would be exported to the
// client.

const CHINESE = '前后[端台]|[前后][端台]|双端|客户端|服务器端?|服务端|[前後][端臺]|客戶端|伺服器';
const USUAL = `[cse]|cs|sc|client|server|both|all|${CHINESE}`;
/** These are ordinary values too, so they count only beside a group of the server. */
const OTHERS = '[abn]|none|no|common|shared?|key|editor|allkey|通用|全部|所有|都|不导出';
const SERVER = /^(s|srv|svr|server([ _-]?only)?|仅?([后後][端台]|服务器端?|服务端|伺服器))\s*$/i;

const listOf = (words: string): RegExp => new RegExp(`^(?:(?:${words})(?:[,;|/&+、， ]+|$))+$`, 'i');
const USUAL_GROUPS = listOf(USUAL);
const ANY_GROUPS = listOf(`${USUAL}|${OTHERS}|cli|client[_-]?only|仅客户端|仅前端`);

export const NO_GROUP_ROW =
  'Only Luban’s layout, with ##var in A1, has a row of groups. Here, write each on its type, as in int&group=s.';

export function areGroups(cells: readonly Cell[]): boolean {
  if (!cells.every((cell) => typeof cell === 'string')) return false;
  const others = cells.filter((cell) => !SERVER.test(cell));
  return others.every((cell) => (others.length < cells.length ? ANY_GROUPS : USUAL_GROUPS).test(cell));
}

/** `isComment` is true for a row that cannot be a record. There, a lone group of the server is enough. */
export function checkForGroups({ sheet, root, layout }: Grid, row: number, isComment = false): void {
  const cells = root.children
    .filter(({ from }) => textAt(sheet, row, from) && !isBroken(sheet.rows[row]![from]))
    .map(({ from }) => sheet.rows[row]![from]);
  const isEnough = cells.length > 1 || (isComment && SERVER.test(cells[0] as string));
  if (!isEnough || !areGroups(cells)) return;
  const advice =
    layout === 'luban'
      ? 'Write ##group in its first cell. If it is a record, write a tag there.'
      : `${NO_GROUP_ROW} If it is not one, put a space before its first value.`;
  refuse(locationIn(sheet, row, 0), 'bad-header', `This looks like a row of groups. ${advice}`);
}
