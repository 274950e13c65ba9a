import { childrenOf, type DotNode } from './nodes.ts';
import { activeMasks, unmaskedCount } from './overlays.ts';
import type { RuleDriver } from './rules/rules.ts';
import type { RedDotRuleInfo } from './rules/types.ts';
import { treeOf, type Tree } from './tree.ts';
import type { RedDots } from './types.ts';
import { checkPath } from './writes.ts';

export interface RedDotSource {
  path: string;
  count: number;
  /** Whether the count is what a provisional value adds, rather than a leaf's own. */
  isProvisional: boolean;
  /** The rule that drives it, if one does. */
  rule?: RedDotRuleInfo;
}

export interface RedDotHider {
  /** Where the gate or the mark is: on the leaf or on one of its parents. */
  path: string;
  kind: 'gate' | 'seen';
  /** A gate's `reason`, or how long a seen mark lasts. */
  reason: string;
}

export interface RedDotExplanation {
  path: string;
  count: number;
  /** The rule that drives this path, if one does, even while the count is zero. */
  rule?: RedDotRuleInfo;
  /** Their counts add up to `count`. */
  lit: RedDotSource[];
  /** What would be lit, with all that hides it, outermost first. */
  hidden: (RedDotSource & { by: RedDotHider[] })[];
}

function hidersAt(node: DotNode | undefined): RedDotHider[] {
  return node ? activeMasks(node).map(({ kind, reason }) => ({ path: node.path, kind, reason })) : [];
}

export function explainIn(tree: Tree, path: string): RedDotExplanation {
  const lineage = checkPath(tree, path);
  const ruleAt = (at: string): RedDotRuleInfo | undefined =>
    (tree.driver as RuleDriver | undefined)?.ruleAt(at);
  const explanation: RedDotExplanation = { path, count: tree.get(path), lit: [], hidden: [] };
  // A rule that returns a list drives all that is under its path.
  const ownRule = lineage.map(ruleAt).find(Boolean);
  if (ownRule) explanation.rule = ownRule;

  function visit(node: DotNode, outerHiders: RedDotHider[], outerRule?: RedDotRuleInfo): void {
    const rule = outerRule ?? ruleAt(node.path);
    const by = [...outerHiders, ...hidersAt(node)];
    const note = (count: number, isProvisional: boolean): void => {
      if (count === 0) return;
      const source = { path: node.path, count, isProvisional, ...(rule && !isProvisional && { rule }) };
      if (by.length > 0) explanation.hidden.push({ ...source, by });
      else explanation.lit.push(source);
    };
    note(unmaskedCount(node) - node.count, true);
    if (!node.firstChild) note(node.count, false);
    for (const child of childrenOf(node)) visit(child, by, rule);
  }

  const start = tree.nodes.get(path);
  const hiders = lineage.slice(0, -1).flatMap((parent) => hidersAt(tree.nodes.get(parent)));
  if (start) visit(start, hiders, ownRule);
  return explanation;
}

/** Says why a dot is lit, or why it is not. */
export function explainRedDot<Path extends string>(
  dots: RedDots<Path>,
  path: NoInfer<Path>,
): RedDotExplanation {
  return explainIn(treeOf(dots), path);
}
